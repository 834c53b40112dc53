import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';

/** The test server's events, kept as EventStoreDB keeps them: gaps between positions, and strangers among them. */
export class Log extends EventEmitter {
  all = [];
  streams = new Map();
  #end = 0;
  #writes = 0;

  constructor() {
    super();
    this.setMaxListeners(0);
    this.write('$user-admin', [stranger('$UserCreated')]);
  }

  stream(name) {
    return this.streams.get(name) ?? [];
  }

  /** `expected` is the revision of the last event, or -1. Gives the append's last event, or nothing on a conflict. */
  append(name, expected, events) {
    const stored = this.stream(name);
    if (expected < stored.length - 1) {
      const repeated = events.every(({ id }, index) => stored[expected + 1 + index]?.id === id);
      return repeated ? stored[expected + events.length] : undefined;
    }
    if (expected > stored.length - 1) return undefined;
    const last = this.write(name, events);
    if (++this.#writes % 3 === 0) this.write('$ce-combat', [stranger('$>')]);
    if (this.#writes % 7 === 0) this.write(`$$${name}`, [stranger('$metadata')]);
    if (this.#writes % 11 === 0) this.write('invoice-1', [stranger('ShotFired')]);
    return last;
  }

  write(name, events) {
    const stored = this.stream(name);
    this.streams.set(name, stored);
    for (const event of events) {
      const recorded = { ...event, stream: name, revision: stored.length, position: this.#end, created: Date.now() };
      this.#end += 97 + event.data.length + event.metadata.length;
      stored.push(recorded);
      this.all.push(recorded);
    }
    this.emit('grown');
    return stored.at(-1);
  }

  /** The index in `all` of the event at `position`, or -1. */
  indexAt(position) {
    return this.all.findLastIndex((event) => event.position === position);
  }
}

const stranger = (type) => ({
  id: randomUUID(),
  type,
  contentType: 'application/json',
  data: Buffer.from('{"from":"elsewhere"}'),
  metadata: Buffer.alloc(0),
});

import { setTimeout as sleep } from 'node:timers/promises';
import { TOKEN } from '../support/service.js';
import type { Cluster } from './cluster.js';
import type { Acknowledged } from './writers.js';

/** A client of the live feed. Whenever that breaks, it resumes on the other instance. */
export class Watcher {
  private readonly seen: { combat: string; seq: number; events: { type: string }[] }[] = [];
  private readonly stopper = new AbortController();
  private readonly done = this.watch();
  private lastId = '';

  constructor(private readonly cluster: Cluster) {}

  /** It has had each entry once, whole and in order. */
  expectAll(acknowledged: Map<string, Acknowledged[]>) {
    for (const [id, requests] of acknowledged) {
      const entries = this.seen.filter(({ combat }) => combat === id);
      const inOrder = requests.toSorted((a, b) => a.seq - b.seq);
      expect(entries.map(({ seq }) => seq)).toEqual([...Array((inOrder.at(-1)?.seq ?? 0) + 1).keys()]);
      expect(entries.slice(1).flatMap(({ events }) => events)).toEqual(inOrder.flatMap(({ events }) => events));
    }
  }

  stop() {
    this.stopper.abort();
    return this.done;
  }

  private async watch() {
    for (let turn = 0; !this.stopper.signal.aborted; turn++) {
      await sleep(50);
      await this.listen(this.cluster.instances[turn % 2]!.url).catch(() => undefined);
    }
  }

  private async listen(url: string) {
    const headers = { authorization: `Bearer ${TOKEN}`, 'last-event-id': this.lastId };
    const response = await fetch(`${url}/api/v1/feed`, { headers, signal: this.stopper.signal });
    let rest = '';
    for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
      const messages = (rest + text).split('\n\n');
      rest = messages.pop()!;
      for (const [, id, data] of messages.map((message) => /^id: (.*)\ndata: (.*)$/.exec(message) ?? [])) {
        if (!id) continue;
        this.lastId = id;
        this.seen.push(JSON.parse(data!));
      }
    }
  }
}

import { decideFirstEntry, decideNextEntry, COMBAT_FORMAT, Timeline, viewOf } from '#engine';
import { type EventStore, encodeEntry } from '#event-store';
import { Chance, facesFor, randomCommand, randomFight } from '../properties/random-fight.js';

let combats = 0;

/** Writes a combat straight into a store, at the times that a test chooses, and knows how it stands. */
export class Scribe {
  readonly id = String(++combats).padStart(12, '0');
  timeline!: Timeline;
  archived = false;
  private head: string | null = null;

  constructor(
    private readonly store: EventStore,
    private readonly chance: Chance,
    public at = '2026-03-14T12:00:00.000Z',
  ) {}

  static async of(
    store: EventStore,
    fight: any,
    { chance = new Chance(1), at = undefined as string | undefined } = {},
  ) {
    const scribe = new Scribe(store, chance, at);
    const first = decideFirstEntry(fight, chance);
    if ('refusal' in first) throw new Error(first.refusal.detail);
    await scribe.write(first.entry);
    return scribe;
  }

  /** False if the command is refused, or changes nothing. */
  async attempt(command: any) {
    const { timeline } = this;
    const next = decideNextEntry(
      { seq: timeline.seq, combat: timeline.combat, timeline: () => timeline },
      command,
      this.chance,
    );
    if ('refusal' in next || next.entry.events.length === 0) return false;
    await this.write(next.entry);
    return true;
  }

  async send(...commands: any[]) {
    for (const command of commands) if (!(await this.attempt(command))) throw new Error(JSON.stringify(command));
    return this;
  }

  async fork(seq: number) {
    const fork = new Scribe(this.store, this.chance, this.at);
    const forkOf = { combat: this.id, seq, head: '' };
    for (const entry of this.timeline.entries.slice(0, seq + 1))
      await fork.write(entry.seq ? entry : { ...entry, forkOf });
    return fork;
  }

  private async write(decided: any) {
    const stamp = { format: COMBAT_FORMAT, combat: this.id, at: this.at, by: { role: 'referee' } };
    const sealed = encodeEntry({ ...decided, ...stamp, prev: this.head });
    const entry = JSON.parse(sealed.text);
    if (this.timeline) this.timeline.add(entry);
    else this.timeline = new Timeline([entry]);
    this.head = sealed.hash;
    await this.store.append(`combat-${this.id}`, [sealed]);
  }
}

export const CAMPAIGNS = ['north', 'south'];

/** A random fight in which the single members of the red side are characters. */
export function campaignFight(chance: Chance) {
  const fight = randomFight(chance, undefined, chance.pick(['table', 'server']));
  const campaign = chance.pick([...CAMPAIGNS, undefined]);
  if (!campaign) return fight;
  for (const one of fight.sides[0].combatants) if (!one.count) one.character = one.id.replace('red', 'hero');
  return { ...fight, campaign };
}

function randomCorrection(chance: Chance, timeline: Timeline) {
  const { effectiveEntries, corrections } = timeline;
  const reason = chance.pick(['misheard', 'cocked die', undefined]);
  const why = reason && { reason };
  if (chance.odds(0.25)) return { type: 'undo', ...why };
  if (corrections.length > 0 && chance.odds(0.2)) return { type: 'retract', seq: chance.pick(corrections).seq };
  const { seq, command, events } = chance.pick(effectiveEntries);
  const roll: any = events.find(({ data }: any) => data.roll?.count && !data.roll.name.includes('/'))?.data.roll;
  if (roll && seq > 0) {
    const dice = { [roll.name]: facesFor(chance, `${roll.count}d${roll.sides}`) };
    return { type: 'amend', seq, command: { ...command, dice }, ...why };
  }
  const then = timeline.stateBefore(timeline.indexOf(seq) + 1);
  if (then.ended || chance.odds(0.5)) return { type: 'retract', seq, ...why };
  return { type: 'insert', seq, command: randomCommand(chance, viewOf(then), 0.3), ...why };
}

/** Goes on with a combat by one entry at most: play, a correction, or its end. */
export function playOn(chance: Chance, scribe: Scribe) {
  const { timeline } = scribe;
  if (timeline.combat.ended || chance.odds(0.15)) return scribe.attempt(randomCorrection(chance, timeline));
  if (chance.odds(0.08)) return scribe.attempt({ type: 'resolve', until: chance.pick(['round', 'round', 'end']) });
  return scribe.attempt(chance.odds(0.02) ? { type: 'end' } : randomCommand(chance, viewOf(timeline.combat)));
}

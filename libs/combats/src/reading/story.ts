import { type Author, inWords, isBookkeeping, normalizeId, rulesetNamed } from '#engine';
import type { CorrectionView, Replay, ReplayEntry, Version } from './replay.js';
import type { StateView } from './state.js';

/** A replay as people read it, before it is set in Markdown or plain text. `text` may hold anything that users typed. */
export interface Passage {
  readonly kind: 'title' | 'round' | 'phase' | 'paragraph' | 'entry' | 'detail';
  readonly text: string;
  readonly seq?: number;
}

export const nameOf = ({ role, name }: Author): string => (role === 'referee' ? 'the referee' : (name ?? 'a player'));

/** A name that only spells out its id, as "Goblin 2" does `goblin-2`, is not worth repeating. */
const bare = (name: string): string => normalizeId(name).replaceAll(' ', '-');

function roster({ sides, combatants }: StateView): Passage[] {
  return sides.flatMap((side) => {
    const members = combatants
      .filter((one) => one.side === side)
      .map(({ id, name, hp, maxHp, status }) => {
        const health = [hp === undefined ? [] : `${hp}/${maxHp} hp`, status === 'up' ? [] : status].flat().join(', ');
        return `${id}${bare(name) === bare(id) ? '' : ` "${name}"`}${health && ` (${health})`}`;
      });
    return members.length > 0 ? [{ kind: 'paragraph' as const, text: `${side}: ${members.join(', ')}` }] : [];
  });
}

/** What a player would notice. Everyone passing is left out where a command only moved play on. */
function noticed({ command, events }: Version): Version['events'] {
  const movesOn = command?.type === 'advance' || command?.type === 'resolve';
  return events.filter(
    (event) => !isBookkeeping(event) && !(movesOn && event.type === 'Passed') && event.type !== 'SegmentSpent',
  );
}

function correctionPassages({ seq, at, by, events, withdrawn, before = [] }: CorrectionView): Passage[] {
  const [ruling, ...rest] = events.map(({ text }) => text);
  const when = at.slice(0, 16).replace('T', ' ');
  return [
    {
      kind: 'entry',
      seq,
      text: `Correction by ${nameOf(by)}, ${when} UTC${withdrawn ? ', since withdrawn' : ''}. ${ruling ?? ''}`,
    },
    ...rest.map((text) => ({ kind: 'detail' as const, text })),
    ...before.flatMap((version) => {
      const was = noticed(version)
        .map(({ text }) => text)
        .join(' ');
      return was ? [{ kind: 'detail' as const, text: `Before, entry ${version.seq} read: ${was}` }] : [];
    }),
  ];
}

function remarks({ command, by, correctedBy }: ReplayEntry): string[] {
  const note = command && command.type !== 'note' && 'note' in command ? command.note : undefined;
  return [
    note === undefined ? [] : `Note: ${note}`,
    by.role === 'referee' ? [] : `Entered by ${nameOf(by)}.`,
    correctedBy
      ? `As it stands after ${correctedBy.length > 1 ? 'corrections' : 'correction'} ${inWords(correctedBy)}.`
      : [],
  ].flat();
}

/** Sets entries under the headings of their rounds and phases, with each round's corrections at its end. */
class Storyteller {
  readonly passages: Passage[] = [];
  private round = 0;
  private heading = '';
  private beat = '';
  private readonly untold: CorrectionView[];
  private readonly phases: ReadonlyMap<string, string>;

  constructor({ corrections, after }: Replay) {
    this.untold = corrections.toSorted((a, b) => a.round - b.round);
    this.phases = new Map(rulesetNamed(after.ruleset)?.phases.map(({ id, name }) => [id, name]));
  }

  tell(entry: ReplayEntry): void {
    const told = new Set(noticed(entry));
    let first = true;
    for (const event of entry.events) {
      if (event.type === 'StepOpened') this.beat = typeof event.data.beat === 'number' ? ` ${event.data.beat}` : '';
      if (!told.has(event) || (entry.seq === 0 && event.type === 'CombatantJoined' && !event.data.roll)) continue;
      const headed = this.head(event.round, event.phase);
      this.passages.push({
        kind: first || headed ? 'entry' : 'detail',
        seq: entry.seq,
        text: `${event.text} (${event.rule})`,
      });
      first = false;
    }
    for (const text of remarks(entry)) {
      if (first && !text.startsWith('Note')) continue;
      this.passages.push({ kind: first ? 'entry' : 'detail', seq: entry.seq, text });
    }
  }

  /** Tells the corrections of the rounds before this one. */
  correct(round: number): void {
    const count = this.untold.findLastIndex((correction) => correction.round < round) + 1;
    if (count > 0) this.passages.push({ kind: 'phase', text: 'Corrections' });
    for (const correction of this.untold.splice(0, count))
      for (const passage of correctionPassages(correction)) this.passages.push(passage);
  }

  private head(round: number, phase: string): boolean {
    if (round !== this.round) {
      this.correct(round);
      this.passages.push({ kind: 'round', text: `Round ${round}` });
      [this.round, this.heading] = [round, ''];
    }
    const name = this.phases.get(phase) ?? phase;
    const heading = name.charAt(0).toUpperCase() + name.slice(1) + this.beat;
    if (heading === this.heading) return false;
    this.passages.push({ kind: 'phase', text: (this.heading = heading) });
    return true;
  }
}

function outcome({ status, winner, round, phase, next }: StateView): string {
  if (status === 'ended')
    return winner === null ? 'The combat ended with no winner.' : `The combat has ended. The winner is ${winner}.`;
  const waiting = `Round ${round}, ${phase}${next.length > 0 ? `; next: ${inWords(next)}` : ''}.`;
  return winner === null ? waiting : `Only ${winner} has anyone up. ${waiting}`;
}

export function storyOf(replay: Replay): Passage[] {
  const { id, round, head, before, after } = replay;
  const teller = new Storyteller(replay);
  for (const entry of replay.entries) teller.tell(entry);
  teller.correct(Infinity);
  const fork = after.forkOf ? ` A what-if copy of ${after.forkOf.combat} from entry ${after.forkOf.seq}.` : '';
  return [
    { kind: 'title', text: round === undefined ? after.name : `${after.name}, round ${round}` },
    { kind: 'paragraph', text: `Combat ${id}, under the ${after.ruleset} rules, with ${after.dice} dice.${fork}` },
    ...roster(before),
    ...teller.passages,
    { kind: 'round', text: round === undefined ? 'As it stands' : `After round ${round}` },
    ...roster(after),
    { kind: 'paragraph', text: outcome(after) },
    { kind: 'paragraph', text: `Head of the log: ${head}` },
  ];
}

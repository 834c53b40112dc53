import { checkSeq, CombatLog, problemOf, REFEREE, UncommittedEntries } from '#combats';
import { type Combat, decideFirstEntry, type Fight, normalizeId, type Timeline } from '#engine';
import type { Script } from '#input';
import type { SimulationInput } from './input.js';
import { type Beginning, diceForRun } from './runs.js';
import { variantOf } from './variant.js';

export interface Outset {
  /** What the runs begin with, rolled hit points aside. */
  readonly combat: Combat;
  readonly beginning: Beginning;
  readonly notes: readonly string[];
}

const fromState = ({ ruleset, ...state }: Combat): Beginning => ({ ruleset: ruleset.id, state });

/** A combat as it stands or stood. One that was ended goes on as if it had not been. */
export function outsetOfCombat(timeline: Timeline, seq = timeline.seq): Outset {
  const then = timeline.asOf(checkSeq(timeline, seq));
  const { ended } = then.combat;
  const combat = ended ? then.stateBefore(then.effectiveEntries.length - 1) : then.combat;
  return { combat, beginning: fromState(combat), notes: ended ? ['The runs go on from just before the end.'] : [] };
}

function played(fight: Fight, commands: Script['commands'], seed: string): Timeline {
  // The draft is never stored, and with a seed it makes no use of its key.
  const draft = new UncommittedEntries(new CombatLog('simulation'), REFEREE.author, 'unused');
  draft.create({ seed, ...fight });
  commands.forEach((command, index) => draft.give(command, { index }));
  return draft.timeline();
}

/** Where in the request a field of the fight as it is run was given. */
function pathOf(path: string, { options = {} }: SimulationInput): string {
  return Object.keys(options).some((name) => normalizeId(`options.${name}`) === normalizeId(path))
    ? path
    : `fight.${path}`;
}

export function outsetOfFight(
  given: Fight,
  commands: Script['commands'],
  asked: SimulationInput,
  seed: string,
): Outset {
  const { fight, notes } = variantOf(given, asked);
  const first = decideFirstEntry(fight, diceForRun(seed, 0));
  if ('refusal' in first) {
    const { refusal } = first;
    throw problemOf(refusal.kind === 'invalid' ? { ...refusal, path: pathOf(refusal.path, asked) } : refusal);
  }
  if (asked.withCommands && commands.length > 0) {
    const outset = outsetOfCombat(played(fight, commands, seed));
    return { ...outset, notes: [...notes, ...outset.notes] };
  }
  return {
    combat: first.combat,
    beginning: first.entry.draws ? { ruleset: fight.ruleset, fight } : fromState(first.combat),
    notes: commands.length > 0 ? [...notes, "The runs begin at the start, without the fight's commands."] : notes,
  };
}

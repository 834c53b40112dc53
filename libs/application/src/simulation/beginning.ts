import { type Combat, type Fight, firstEntry, fold, type Timeline } from '#engine';
import { REFEREE } from '../caller.js';
import { Draft } from '../combats/draft.js';
import { problemOf } from '../combats/refusals.js';
import type { Script } from '../input/script.js';
import { CombatLog } from '../log/combat-log.js';
import { checkSeq } from '../reading/state.js';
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
  const combat = ended ? then.stateBefore(then.lines.length - 1) : then.combat;
  return { combat, beginning: fromState(combat), notes: ended ? ['The runs go on from just before the end.'] : [] };
}

function played(fight: Fight, commands: Script['commands'], seed: string): Timeline {
  // The draft is never stored, and with a seed it makes no use of its key.
  const draft = new Draft(new CombatLog('simulation'), REFEREE.author, 'unused');
  draft.create({ seed, ...fight });
  commands.forEach((command, index) => draft.give(command, { index }));
  return draft.timeline();
}

/** Where in the request a field of the fight as it is run was given. */
function pathOf(path: string, { options = {} }: SimulationInput): string {
  return Object.keys(options).some((name) => fold(`options.${name}`) === fold(path)) ? path : `fight.${path}`;
}

export function outsetOfFight(
  given: Fight,
  commands: Script['commands'],
  asked: SimulationInput,
  seed: string,
): Outset {
  const { fight, notes } = variantOf(given, asked);
  const first = firstEntry(fight, diceForRun(seed, 0));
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

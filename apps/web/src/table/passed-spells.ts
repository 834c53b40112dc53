import { path, requestJson } from '../api/http-client.js';
import type { Answer, Combatant, CombatState, Command } from '../api/types.js';

/** A skip is tried out for at most so many steps. */
const MAX_STEPS = 30;

const hasDeclaredSpell = ({ declared, status }: Combatant): boolean => status === 'up' && declared?.action === 'cast';

/** The combatants who have declared a spell, and may cast it in the open step. */
const castersDue = ({ combatants, offers }: CombatState): Combatant[] =>
  combatants.filter(
    (one) =>
      hasDeclaredSpell(one) && offers.some(({ command, actors }) => command.type === 'cast' && actors.includes(one.id)),
  );

/**
 * The casters whose turn to cast this `advance` would pass. The console holds no rules, so for a skip to a later phase
 * it has the server try the steps one by one.
 */
export async function castersPassedBy(
  state: CombatState,
  { to }: Command,
  phases: readonly string[],
): Promise<Combatant[]> {
  if (to === undefined || !state.combatants.some(hasDeclaredSpell)) return castersDue(state);
  const goal = to === 'nextRound' ? phases.length : phases.indexOf(to as string);
  const isPassed = ({ round, phase, offers }: CombatState): boolean =>
    round === state.round && phases.indexOf(phase) < goal && offers.some(({ command }) => command.type === 'advance');
  const casters = new Map<string, Combatant>();
  const body: Command[] = [];
  for (let step = state; isPassed(step) && body.length < MAX_STEPS;) {
    for (const caster of castersDue(step)) casters.set(caster.id, caster);
    body.push({ type: 'advance' });
    step = (await requestJson<Answer>('POST', path`/combats/${state.id}/commands?dryRun=true`, { body })).state;
  }
  return [...casters.values()];
}

import { C9 } from '../../combatants/leaving.js';
import { option } from '../../rules/option.js';
import { objection, type Objection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { isAble } from '../../state/combatant-status.js';
import { idsOf } from '../../state/lookup.js';
import type { Decision, Procedure, StepPlan } from '../../state/ruleset.js';
import { countOf } from '../../turns/initiative.js';
import { describeWait, isNext } from '../../turns/whose-turn.js';
import { S2 } from './initiative.js';
import type { Segments, SegmentsCombat, SegmentsCombatant } from './state.js';

export const S4 = rule(
  'S4',
  '**Rotations.** In initiative order, each with segments left takes one action, whatever it costs; then the ' +
    "next rotation begins. Option `turns` (`rotation`, `burst`), the source's first version: each stays in `next` " +
    'until its segments are spent, and `advance` gives them all up.',
);

export const turns = option(
  'turns',
  S4,
  ['rotation', 'burst'],
  'Whether each takes one action at a time, or spends all its segments before the next one acts.',
);

export const inBursts = (combat: SegmentsCombat): boolean => turns.of(combat) === 'burst';

export const PHASES: Procedure['phases'] = [{ id: 'initiative', closedBy: 'rollInitiative' }, { id: 'action' }];

export const keepsTurn = (_: SegmentsCombat, { combatantState }: SegmentsCombatant): boolean =>
  combatantState.segments > 0;

/** A rotation's step at the highest count below `above` at which anyone can act. */
function stepBelow(combat: SegmentsCombat, rotation: number, above: number): StepPlan | undefined {
  let count = -Infinity;
  let actors: SegmentsCombatant[] = [];
  for (const one of combat.combatants) {
    const own = keepsTurn(combat, one) && isAble(one) ? countOf(combat, one.id) : undefined;
    if (own === undefined || own >= above || own < count) continue;
    if (own > count) actors = [];
    count = own;
    actors.push(one);
  }
  if (actors.length === 0) return undefined;
  return { phase: 'action', place: rotation, beat: rotation, count, actors, seats: idsOf(actors) };
}

export function nextStep({ combat }: Decision<Segments>): StepPlan | undefined {
  const { place: rotation, count } = combat.step;
  const later = count === null ? undefined : stepBelow(combat, rotation, count);
  return later ?? stepBelow(combat, rotation + 1, Infinity);
}

/** Objects if a combatant who is able to act is not in `next`. */
export function notInTime(combat: SegmentsCombat, actor: SegmentsCombatant): Objection | undefined {
  if (isNext(combat, actor)) return undefined;
  const { id, name, combatantState } = actor;
  if (combat.step.phase === 'initiative')
    return objection(S2, `${name} cannot act before the initiative is rolled`, describeWait(combat));
  const count = countOf(combat, id);
  if (count === undefined) {
    const [source, why] = combatantState.newcomer ? [C9, 'joined after'] : [S2, 'was down at'];
    return objection(source, `${name} ${why} the initiative roll, and has no count`, 'It acts from the next round.');
  }
  const what =
    count === combat.step.count
      ? `${name} has no action left in this step`
      : `${name} acts at count ${count}, and this step is at ${combat.step.count}`;
  return objection(S4, what, describeWait(combat));
}

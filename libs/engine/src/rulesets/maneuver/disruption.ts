import { compact } from 'es-toolkit';
import { SpellInterrupted } from '../../actions/spells.js';
import { hasLeft } from '../../combatants/leaving.js';
import type { CommandOf } from '../../commands/commands.js';
import { agent, openText, subject } from '../../events/common-fields.js';
import { option } from '../../rules/option.js';
import { firmObjection, objection, type Objection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { combatantById } from '../../state/combat-state.js';
import { asJudgedInStep } from '../../state/combatant-status.js';
import { defineEvent } from '../../state/define-event.js';
import { oneCombatant } from '../../state/lookup.js';
import type { Action, Decision } from '../../state/ruleset.js';
import { updateCombatantState } from '../../state/updates.js';
import { placeOf } from './phases.js';
import { isPending, nounFor, speedOf } from './speeds.js';
import type { Maneuver, ManeuverCombat, ManeuverCombatant } from './state.js';

export const M5 = rule(
  'M5',
  '**Disruption.** † One who is damaged by an attack, shot or spell, or is reached by a charge, while their ' +
    'declared fast or normal action waits for a later step is *disrupted*. The referee may impose a penalty, as a ' +
    'condition or a `modifier`. † The action still happens unless the referee `spoil`s it first, so while it is ' +
    'still to come its step is not skipped, and closes only on `advance`, even with `next` empty. † A spoiled ' +
    'spell is interrupted and keeps its slot. Option `disruption` (`ask`, `spoil`): `spoil` spoils at once.',
);

export const disruption = option(
  'disruption',
  M5,
  ['ask', 'spoil'],
  'Whether a disrupted action waits for the referee, who may spoil it, or is spoiled at once.',
);

export const ActionDisrupted = defineEvent('ActionDisrupted', {
  about: 'A combatant is hurt or charged while its declared action still waits.',
  fields: { actor: subject, action: openText, by: agent },
  subject: 'actor',
  predicate: ({ action, by }, { has, its }, context) =>
    `${has} ${its} ${nounFor(action)} disrupted${by === undefined ? '' : ` by ${context.name(by)}`}`,
  apply: (combat: ManeuverCombat, { actor }, seq) => updateCombatantState(combat, actor, { disrupted: seq }),
});

export const ActionSpoiled = defineEvent('ActionSpoiled', {
  about: 'A disrupted action will not happen.',
  fields: { actor: subject, action: openText },
  describe: ({ actor, action }, context) =>
    `${context.name(actor)}'s ${nounFor(action)} is spoiled, and will not happen.`,
  apply: (combat: ManeuverCombat, { actor }) => updateCombatantState(combat, actor, { spoiled: true }),
});

/** The place of the step for which a combatant's fast or normal action waits, if it has such an action. */
function awaitedPlace(combat: ManeuverCombat, one: ManeuverCombatant): number | undefined {
  const phase = speedOf(combat, one);
  return (phase === 'fast' || phase === 'normal') && isPending(one) ? placeOf({ phase }) : undefined;
}

function spoilAction(decision: Decision<Maneuver>, id: string): void {
  const { declared, combatantState } = combatantById(decision.combat, id);
  if (!declared) return;
  const causes = [combatantState.disrupted ?? undefined, declared.seq];
  decision.emit(ActionSpoiled, M5, { actor: id, action: declared.action }, causes);
  if (declared.action !== 'cast') return;
  const spell = declared.spell === undefined ? {} : { spell: declared.spell };
  decision.emit(SpellInterrupted, M5, { caster: id, ...spell, slotLost: false }, causes);
}

function disruptIfWaiting(
  decision: Decision<Maneuver>,
  id: string,
  by: string | undefined,
  cause: number | undefined,
): void {
  const { combat } = decision;
  const one = combatantById(combat, id);
  if (
    !one.declared ||
    one.switchedSides ||
    one.left ||
    one.combatantState.disrupted !== null ||
    one.combatantState.spoiled
  )
    return;
  // As the step opened, so that it is all one whether it struck back before or after it was hit.
  if ((awaitedPlace(combat, asJudgedInStep(combat, one)) ?? 0) <= combat.step.place) return;
  const { action, seq } = one.declared;
  decision.emit(ActionDisrupted, M5, { actor: id, action, ...(by !== undefined && { by }) }, [seq, cause]);
  if (disruption.of(combat) === 'spoil') spoilAction(decision, id);
}

/** Disrupts one who was just damaged or reached, if its action waits for a later step. */
export function disrupt(decision: Decision<Maneuver>, id: string, by: string, cause?: number): void {
  if (decision.combat.step.phase !== 'declare') disruptIfWaiting(decision, id, by, cause);
}

/** A disruption during `declare` would give a hidden declaration away, so it is told once they are revealed. */
export function disruptThoseHurtEarly(decision: Decision<Maneuver>): void {
  for (const { id, combatantState } of decision.combat.combatants)
    if (combatantState.hurt !== null) disruptIfWaiting(decision, id, undefined, combatantState.hurt);
}

/** Whether a combatant's disrupted action is still to come in this phase, which then waits for the referee. */
export const awaitsRuling = (combat: ManeuverCombat, one: ManeuverCombatant, phase: string): boolean =>
  one.combatantState.disrupted !== null && isPending(one) && speedOf(combat, one) === phase;

export const wasSpoiled = ({ name, combatantState }: ManeuverCombatant): Objection | false =>
  combatantState.spoiled &&
  objection(M5, `${name}'s action was spoiled`, 'It keeps the slot, and may declare again next round.');

function unspoilable(combat: ManeuverCombat, one: ManeuverCombatant): Objection | false {
  const { phase, place, passed } = combat.step;
  const only = 'Only a disrupted action that is still to come can be spoiled.';
  if (phase === 'declare') return firmObjection(M5, 'No action can be spoiled before reveal', only);
  const awaited = awaitedPlace(combat, one) ?? -1;
  if (awaited < place || (awaited === place && passed.includes(one.id))) {
    return firmObjection(M5, `${one.name} has no fast or normal action still to come`, only);
  }
  return one.combatantState.disrupted === null && objection(M5, `${one.name} has not been disrupted`, only);
}

export const spoil: Action<Maneuver, CommandOf<'spoil'>> = {
  type: 'spoil',
  anytime: true,
  objections(combat, { actor }) {
    const one = oneCombatant(combat, actor);
    return compact([hasLeft(one) ?? unspoilable(combat, one)]);
  },
  choices: ({ combatants }) =>
    combatants.flatMap(({ id, combatantState }) =>
      combatantState.disrupted === null ? [] : { type: 'spoil' as const, actor: id },
    ),
  execute: (decision, { actor }) => spoilAction(decision, actor),
};

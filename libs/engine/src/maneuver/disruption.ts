import {
  type Action,
  type CommandOf,
  defineEvent,
  firmObjection,
  hasLeft,
  asJudgedInStep,
  updateCombatantState,
  objection,
  type Objection,
  option,
  type Decision,
  raised,
  rule,
  oneCombatant,
  SpellInterrupted,
  combatantById,
} from '../combat/index.js';
import type { Figure, Maneuver, ManeuverCombat } from './marks.js';
import { placeOf } from './phases.js';
import { isPending, nounFor, speedOf } from './speeds.js';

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

export const ActionDisrupted = defineEvent<{ actor: string; action: string; by?: string }, Maneuver>(
  'ActionDisrupted',
  {
    describe: ({ actor, action, by }) =>
      `${actor}'s ${nounFor(action)} is disrupted${by === undefined ? '' : ` by ${by}`}.`,
    apply: (combat, { actor }, seq) => updateCombatantState(combat, actor, { disrupted: seq }),
  },
);

export const ActionSpoiled = defineEvent<{ actor: string; action: string }, Maneuver>('ActionSpoiled', {
  describe: ({ actor, action }) => `${actor}'s ${nounFor(action)} is spoiled, and will not happen.`,
  apply: (combat, { actor }) => updateCombatantState(combat, actor, { spoiled: true }),
});

/** The place of the step for which its fast or normal action waits, if it has such an action. */
function awaitedPlace(combat: ManeuverCombat, one: Figure): number | undefined {
  const phase = speedOf(combat, one);
  return (phase === 'fast' || phase === 'normal') && isPending(one) ? placeOf({ phase }) : undefined;
}

function spoilAction(play: Decision<Maneuver>, id: string): void {
  const { declared, marks } = combatantById(play.combat, id);
  if (!declared) return;
  const causes = [marks.disrupted ?? undefined, declared.seq];
  play.emit(ActionSpoiled, M5, { actor: id, action: declared.action }, causes);
  if (declared.action !== 'cast') return;
  const spell = declared.spell === undefined ? {} : { spell: declared.spell };
  play.emit(SpellInterrupted, M5, { caster: id, ...spell, slotLost: false }, causes);
}

function upset(play: Decision<Maneuver>, id: string, by: string | undefined, cause: number | undefined): void {
  const { combat } = play;
  const one = combatantById(combat, id);
  if (!one.declared || one.turned || one.left || one.marks.disrupted !== null || one.marks.spoiled) return;
  // As the step opened, so that it is all one whether it struck back before or after it was hit.
  if ((awaitedPlace(combat, asJudgedInStep(combat, one)) ?? 0) <= combat.step.place) return;
  const { action, seq } = one.declared;
  play.emit(ActionDisrupted, M5, { actor: id, action, ...(by !== undefined && { by }) }, [seq, cause]);
  if (disruption.of(combat) === 'spoil') spoilAction(play, id);
}

/** Disrupts one who was just damaged or reached, if its action waits for a later step. */
export function disrupt(play: Decision<Maneuver>, id: string, by: string, cause?: number): void {
  if (play.combat.step.phase !== 'declare') upset(play, id, by, cause);
}

/** A disruption during `declare` would give a hidden declaration away, so it is told once they are revealed. */
export function disruptThoseHurtEarly(play: Decision<Maneuver>): void {
  for (const { id, marks } of play.combat.combatants) if (marks.hurt !== null) upset(play, id, undefined, marks.hurt);
}

/** Its disrupted action is still to come in this phase, which therefore waits for the referee. */
export const awaitsRuling = (combat: ManeuverCombat, one: Figure, phase: string): boolean =>
  one.marks.disrupted !== null && isPending(one) && speedOf(combat, one) === phase;

export const wasSpoiled = ({ id, marks }: Figure): Objection | false =>
  marks.spoiled && objection(M5, `${id}'s action was spoiled`, 'It keeps the slot, and may declare again next round.');

function unspoilable(combat: ManeuverCombat, one: Figure): Objection | false {
  const { phase, place, passed } = combat.step;
  const only = 'Only a disrupted action that is still to come can be spoiled.';
  if (phase === 'declare') return firmObjection(M5, 'No action can be spoiled before reveal', only);
  const awaited = awaitedPlace(combat, one) ?? -1;
  if (awaited < place || (awaited === place && passed.includes(one.id))) {
    return firmObjection(M5, `${one.id} has no fast or normal action still to come`, only);
  }
  return one.marks.disrupted === null && objection(M5, `${one.id} has not been disrupted`, only);
}

export const spoil: Action<Maneuver, CommandOf<'spoil'>> = {
  type: 'spoil',
  anytime: true,
  objections(combat, { actor }) {
    const one = oneCombatant(combat, actor);
    return raised(hasLeft(one) ?? unspoilable(combat, one));
  },
  choices: ({ combatants }) =>
    combatants.flatMap(({ id, marks }) => (marks.disrupted === null ? [] : { type: 'spoil' as const, actor: id })),
  execute: (play, { actor }) => spoilAction(play, actor),
};

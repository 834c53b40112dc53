import type { CommandOf } from '../commands/commands.js';
import { idList, ownSubject } from '../events/common-fields.js';
import { open } from '../events/fields.js';
import { option } from '../rules/option.js';
import { rule } from '../rules/rule.js';
import { type Combatant, NO_BLOWS, type RulesetState } from '../state/combat-state.js';
import { defineEvent } from '../state/define-event.js';
import type { Combat, Decision } from '../state/ruleset.js';
import type { Weapon } from '../state/sheet.js';
import { copyCombatant, updateCombat, updateCombatant } from '../state/updates.js';
import { inWords } from '../text/wording.js';
import { weaponNamed, withoutFirst } from './hands.js';

export const C13 = rule(
  'C13†',
  '**Routines.** `routine: [claw, claw, bite]` names the blows that a combatant makes where the rules give it one ' +
    'attack or shot: the melee weapons in the list make up its attack, and the missile weapons its shot. Each blow ' +
    'is a command of its own, in any order and at any targets, all in one step; the default weapon is the first one ' +
    'left that it can use. Once it has begun, it stays in `next` for these blows alone, until none is left that it ' +
    'could make now, or it passes. Only the first blow may draw a weapon. A weapon that the routine does not name is ' +
    'used once, instead of it. A melee routine takes the place of P13 and P14, and each shot under M13 is single. ' +
    '`segments` has no routines: there each blow costs its segments. Option `routines` (`true`, `false`).',
);

export const routines = option<boolean>('routines', C13, [true, false], 'Combatants make the blows of their routines.');

export const RoutineAdvanced = defineEvent('RoutineAdvanced', {
  about: 'A combatant has made a blow of its routine, and has those in `left` still to make.',
  fields: { actor: ownSubject, left: open(idList) },
  bookkeeping: true,
  describe: ({ actor, left }, context) =>
    `${context.name(actor)} has ${inWords(left) || 'nothing'} left of its routine.`,
  apply: (combat, { actor, left }) => updateCombatant(combat, actor, () => ({ blowsLeft: left })),
});

const kindOf = (one: Combatant, weapon: string): Weapon['kind'] => weaponNamed(one, weapon).kind;

/** The blows that make up a combatant's attack or its shot, if the rules let it have a routine of that kind. */
export function routineOf(combat: Combat, one: Combatant, kind: Weapon['kind']): readonly string[] {
  const { routine } = one.sheet;
  if (!routine || !routines.of(combat) || combat.ruleset.routineKinds?.includes(kind) === false) return NO_BLOWS;
  return routine.filter((weapon) => kindOf(one, weapon) === kind);
}

/** Whether a combatant has begun its routine in the open step, and has blows left. It has then not had its action. */
export const isMidRoutine = ({ blowsLeft }: Combatant): boolean => blowsLeft.length > 0;

/** The command with which a combatant goes on with the routine that it has begun. */
export const routineCommand = (one: Combatant): 'attack' | 'shoot' =>
  kindOf(one, one.blowsLeft[0]!) === 'melee' ? 'attack' : 'shoot';

/** The blows of one kind that a combatant has still to make in this step: the rest of its routine, or all of it. */
export const blowsToMake = (combat: Combat, one: Combatant, kind: Weapon['kind']): readonly string[] =>
  isMidRoutine(one) && kindOf(one, one.blowsLeft[0]!) === kind ? one.blowsLeft : routineOf(combat, one, kind);

/** Counts a blow towards the actor's routine, if it is one of it. */
export function advanceRoutine(decision: Decision, actor: Combatant, weapon: Weapon): void {
  if (!actor.sheet.routine || weapon.improvised) return;
  const blows = blowsToMake(decision.combat, actor, weapon.kind);
  const left = withoutFirst(blows, (id) => id === weapon.id);
  if (left !== blows) decision.emit(RoutineAdvanced, C13, { actor: actor.id, left });
}

/** The first blow left of a combatant's routine that it could make at an enemy now. */
export function nextBlow(combat: Combat, one: Combatant): CommandOf<'attack' | 'shoot'> | undefined {
  if (!isMidRoutine(one)) return undefined;
  const type = routineCommand(one);
  const action = combat.ruleset.actions.get(type)!;
  for (const weapon of new Set(one.blowsLeft)) {
    const blow = { type, actor: one.id, weapon } as CommandOf<'attack' | 'shoot'>;
    if (action.objections?.(combat, blow).length) continue;
    if (combat.combatants.some((other) => other.side !== one.side && !action.targetObjection?.(combat, blow, other)))
      return blow;
  }
  return undefined;
}

/** Ends the routines of these combatants, or of all. */
export function endRoutines<S extends RulesetState>(combat: Combat<S>, ids?: readonly string[]): Combat<S> {
  if (!combat.combatants.some(isMidRoutine)) return combat;
  const ends = (one: Combatant): boolean => isMidRoutine(one) && (ids?.includes(one.id) ?? true);
  const combatants = combat.combatants.map((one) => (ends(one) ? copyCombatant(one, { blowsLeft: NO_BLOWS }) : one));
  return updateCombat(combat, { combatants });
}

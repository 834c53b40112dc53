import { compact } from 'es-toolkit';
import { badTarget, damageDice, strikeChoices, strikeRolls, weaponFor, wrongWeapon } from '../../actions/attacks.js';
import { OtherActionTaken } from '../../actions/move-and-other.js';
import { castable, castSpell, chosenSpell, noSlot, spellAiming, spellFor, spellRolls } from '../../actions/spells.js';
import { firstAtHand, isAtHand, notAtHand, notCarried, STRIKE, wield } from '../../combatants/hands.js';
import { isUsedUp } from '../../combatants/uses.js';
import type { CommandOf } from '../../commands/commands.js';
import { reject } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { oneCombatant } from '../../state/lookup.js';
import type { Action } from '../../state/ruleset.js';
import type { Weapon } from '../../state/sheet.js';
import { cannotAct, forEachNext, nextUp } from '../../turns/whose-turn.js';
import { boundToCast, undeclared } from './declaring.js';
import { interruptBySpell, keepSpellRoll, wasInterrupted } from './interruption.js';
import { hasActed, noBlowLeft, tooBig } from './one-action.js';
import { canDraw, isEarly, onlyReach, P6, P7, tooClose } from './reach.js';
import type { Phased, PhasedCombat, PhasedCombatant } from './state.js';
import { notInTime } from './step-order.js';
import { strikeAndInterrupt } from './striking.js';
import { barredToClass, DAMAGE } from './weapons.js';

export const P5 = rule(
  'P5',
  "**Melee and spells.** At its side's count, each who has not had its action may `attack`, `cast` or do " +
    'something `other`; † or `wield`, which ends its part in the step but is not the action.',
);

const inMelee = (combat: PhasedCombat): boolean => combat.step.phase === 'melee';

function meleeWeapon(actor: PhasedCombatant, command: CommandOf<'attack'>): Weapon {
  const byDefault =
    command.weapon === undefined &&
    (firstAtHand(actor, 'melee') ?? actor.weapons.find((weapon) => canDraw(weapon) && !isUsedUp(actor, weapon)));
  return byDefault || (weaponFor(actor, command) ?? STRIKE);
}

export const attack: Action<Phased, CommandOf<'attack'>> = {
  type: 'attack',
  objections(combat, command) {
    const actor = oneCombatant(combat, command.actor);
    const weapon = meleeWeapon(actor, command);
    const obstacle =
      cannotAct(combat, actor) ||
      boundToCast(actor) ||
      (weapon.improvised ? hasActed(actor) : noBlowLeft(combat, actor));
    return compact([
      obstacle,
      tooClose(combat, actor, weapon),
      !obstacle && (onlyReach(combat, actor, weapon) || notInTime(combat, actor, 'attack', P5, ['melee'])),
      wrongWeapon(actor, 'attack', weapon) ?? (canDraw(weapon) ? notCarried(actor, weapon) : notAtHand(actor, weapon)),
      barredToClass(combat, actor, weapon),
    ]);
  },
  aims: () => 'one',
  targetObjection: (combat, command, target) =>
    badTarget(combat, command, target) ?? tooBig(combat, oneCombatant(combat, command.actor), target),
  targetingKey: (combat, { actor }) =>
    oneCombatant(combat, actor).combatantState.attackedLevels.length === 0 ? 'first blow' : undefined,
  rolls: (combat, command) =>
    strikeRolls(damageDice(meleeWeapon(oneCombatant(combat, command.actor), command), DAMAGE), keepSpellRoll(combat)),
  choices: (combat) => (inMelee(combat) ? strikeChoices(combat, 'attack') : []),
  execute(decision, command) {
    const { combat } = decision;
    const actor = oneCombatant(combat, command.actor);
    const target = oneCombatant(combat, command.target, 'target');
    decision.enforce(compact([attack.targetObjection?.(combat, command, target)]));
    const weapon = meleeWeapon(actor, command);
    if (!isAtHand(actor, weapon) && !notCarried(actor, weapon)) wield(decision, P7, actor.id, [weapon]);
    strikeAndInterrupt(decision, command, isEarly(combat, actor) ? P6 : P5, weapon, target);
  },
};

export const cast: Action<Phased, CommandOf<'cast'>> = {
  type: 'cast',
  objections(combat, command) {
    const actor = oneCombatant(combat, command.actor);
    const spell = spellFor(actor, command.spell);
    const obstacle =
      cannotAct(combat, actor) ||
      undeclared(actor, spell) ||
      wasInterrupted(actor) ||
      hasActed(actor) ||
      onlyReach(combat, actor);
    return compact([obstacle || notInTime(combat, actor, 'cast', P5, ['melee']), noSlot(actor, spell)]);
  },
  ...spellAiming,
  rolls: (combat, { actor, spell }) => spellRolls(spellFor(oneCombatant(combat, actor), spell), keepSpellRoll(combat)),
  choices: (combat) =>
    inMelee(combat)
      ? nextUp(combat).flatMap((one) =>
          castable(one).map(({ id }) => ({ type: 'cast' as const, actor: one.id, spell: id })),
        )
      : [],
  execute(decision, command) {
    const actor = oneCombatant(decision.combat, command.actor);
    const spell = chosenSpell(actor, command.spell);
    const { targets } = castSpell(decision, P5, { actor, spell, targets: command.targets, saved: command.saved });
    interruptBySpell(decision, actor, targets, spell.damage !== undefined);
  },
};

export const other: Action<Phased, CommandOf<'other'>> = {
  type: 'other',
  objections(combat, command) {
    if (command.segments !== undefined) reject('segments', 'The phased rules have no segments. Leave that field out.');
    const actor = oneCombatant(combat, command.actor);
    const obstacle = cannotAct(combat, actor) || boundToCast(actor) || hasActed(actor) || onlyReach(combat, actor);
    return compact([obstacle || notInTime(combat, actor, 'do something else', P5, ['melee'])]);
  },
  choices: (combat) => (inMelee(combat) ? forEachNext(combat, 'other') : []),
  execute: (decision, { actor }) => decision.emit(OtherActionTaken, P5, { actor }),
};

import {
  type Action,
  badTarget,
  castable,
  castSpell,
  chosenSpell,
  type CommandOf,
  damageDice,
  firstAtHand,
  forEachNext,
  isAtHand,
  nextUp,
  noSlot,
  notAtHand,
  notCarried,
  OtherActionTaken,
  raised,
  reject,
  rule,
  oneCombatant,
  spellAiming,
  spellFor,
  spellRolls,
  STRIKE,
  strikeChoices,
  strikeRolls,
  cannotAct,
  type Weapon,
  weaponFor,
  wield,
  wrongWeapon,
} from '../combat/index.js';
import { barredToClass, DAMAGE } from './arms.js';
import { landBlow } from './blows.js';
import { boundToCast, undeclared } from './intent.js';
import { interruptBySpell, keepSpellRoll, wasInterrupted } from './interruption.js';
import type { Figure, Phased, PhasedCombat } from './marks.js';
import { hasActed, noBlowLeft, tooBig } from './one-action.js';
import { untimely } from './order.js';
import { canDraw, isEarly, onlyReach, P6, P7, tooClose } from './reach.js';

export const P5 = rule(
  'P5',
  "**Melee and spells.** At its side's count, each who has not had its action may `attack`, `cast` or do " +
    'something `other`; † or `wield`, which ends its part in the step but is not the action.',
);

const inMelee = (combat: PhasedCombat): boolean => combat.step.phase === 'melee';

function meleeWeapon(actor: Figure, command: CommandOf<'attack'>): Weapon {
  const byDefault = command.weapon === undefined && (firstAtHand(actor, 'melee') ?? actor.weapons.find(canDraw));
  return byDefault || (weaponFor(actor, command) ?? STRIKE);
}

export const attack: Action<Phased, CommandOf<'attack'>> = {
  type: 'attack',
  objections(combat, command) {
    const actor = oneCombatant(combat, command.actor);
    const weapon = meleeWeapon(actor, command);
    const bar = cannotAct(combat, actor) || boundToCast(actor) || noBlowLeft(combat, actor);
    return raised(
      bar,
      tooClose(combat, actor, weapon),
      !bar && (onlyReach(combat, actor, weapon) || untimely(combat, actor, 'attack', P5, ['melee'])),
      wrongWeapon(actor, 'attack', weapon) ?? (canDraw(weapon) ? notCarried(actor, weapon) : notAtHand(actor, weapon)),
      barredToClass(combat, actor, weapon),
    );
  },
  aims: () => 'one',
  targetObjection: (combat, command, target) =>
    badTarget(combat, command, target) ?? tooBig(combat, oneCombatant(combat, command.actor), target),
  targetingKey: (combat, { actor }) =>
    oneCombatant(combat, actor).marks.struck.length === 0 ? 'first blow' : undefined,
  rolls: (combat, command) =>
    strikeRolls(damageDice(meleeWeapon(oneCombatant(combat, command.actor), command), DAMAGE), keepSpellRoll(combat)),
  choices: (combat) => (inMelee(combat) ? strikeChoices(combat, 'attack') : []),
  execute(play, command) {
    const { combat } = play;
    const actor = oneCombatant(combat, command.actor);
    const target = oneCombatant(combat, command.target, 'target');
    play.enforce(raised(attack.targetObjection?.(combat, command, target)));
    const weapon = meleeWeapon(actor, command);
    if (!isAtHand(actor, weapon) && !notCarried(actor, weapon)) wield(play, P7, actor.id, [weapon]);
    landBlow(play, command, isEarly(combat, actor) ? P6 : P5, weapon, target);
  },
};

export const cast: Action<Phased, CommandOf<'cast'>> = {
  type: 'cast',
  objections(combat, command) {
    const actor = oneCombatant(combat, command.actor);
    const spell = spellFor(actor, command.spell);
    const bar = cannotAct(combat, actor) || undeclared(actor, spell?.id) || wasInterrupted(actor) || hasActed(actor);
    return raised(bar || untimely(combat, actor, 'cast', P5, ['melee']), noSlot(actor, spell));
  },
  ...spellAiming,
  rolls: (combat, { actor, spell }) => spellRolls(spellFor(oneCombatant(combat, actor), spell), keepSpellRoll(combat)),
  choices: (combat) =>
    inMelee(combat)
      ? nextUp(combat).flatMap((one) =>
          castable(one).map(({ id }) => ({ type: 'cast' as const, actor: one.id, spell: id })),
        )
      : [],
  execute(play, command) {
    const actor = oneCombatant(play.combat, command.actor);
    const spell = chosenSpell(actor, command.spell);
    const { targets } = castSpell(play, P5, { actor, spell, targets: command.targets, saved: command.saved });
    interruptBySpell(play, actor, targets, spell.damage !== undefined);
  },
};

export const other: Action<Phased, CommandOf<'other'>> = {
  type: 'other',
  objections(combat, command) {
    if (command.segments !== undefined) reject('segments', 'The phased rules have no segments. Leave that field out.');
    const actor = oneCombatant(combat, command.actor);
    const bar = cannotAct(combat, actor) || boundToCast(actor) || hasActed(actor) || onlyReach(combat, actor);
    return raised(bar || untimely(combat, actor, 'do something else', P5, ['melee']));
  },
  choices: (combat) => (inMelee(combat) ? forEachNext(combat, 'other') : []),
  execute: (play, { actor }) => play.emit(OtherActionTaken, P5, { actor }),
};

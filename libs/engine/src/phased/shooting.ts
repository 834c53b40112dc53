import {
  type Action,
  badTarget,
  type CommandOf,
  damageDice,
  isAtHand,
  isCarried,
  notAtHand,
  objection,
  type Objection,
  raised,
  rule,
  sameForAll,
  oneCombatant,
  strikeChoices,
  strikeRolls,
  cannotAct,
  type Weapon,
  weaponFor,
  wrongWeapon,
} from '../combat/index.js';
import { barredToClass, DAMAGE } from './arms.js';
import { landBlow } from './blows.js';
import { boundToCast } from './intent.js';
import { keepSpellRoll } from './interruption.js';
import type { Figure, Phased, PhasedCombat } from './marks.js';
import { hasActed, hasSecondShot } from './one-action.js';
import { untimely } from './order.js';

export const P3 = rule(
  'P3',
  '**Ready fire.** Only one who had a missile weapon ready, † which is in hand, when the round began (or on ' +
    'joining) may shoot now. They may hold the shot until auxiliary fire.',
);

export const P8 = rule(
  'P8',
  '**Auxiliary fire.** Each who now has a missile weapon in hand and has not had its action may shoot.',
);

function notReady(combat: PhasedCombat, actor: Figure, weapon: Weapon | undefined): Objection | undefined {
  if (combat.step.phase !== 'readyFire' || weapon?.kind !== 'missile' || !isCarried(actor, weapon)) return undefined;
  if (actor.marks.ready && isAtHand(actor, weapon)) return undefined;
  const what = `${actor.id} cannot shoot in ready fire: its ${weapon.id} was not in hand when the round began`;
  return objection(P3, what, 'It may wield it in movement and shoot in auxiliary fire.');
}

export const shoot: Action<Phased, CommandOf<'shoot'>> = {
  type: 'shoot',
  objections(combat, command) {
    const actor = oneCombatant(combat, command.actor);
    const weapon = weaponFor(actor, command);
    const { phase } = combat.step;
    const unfit =
      notReady(combat, actor, weapon) ?? wrongWeapon(actor, 'shoot', weapon) ?? (weapon && notAtHand(actor, weapon));
    const bar =
      cannotAct(combat, actor) ||
      boundToCast(actor) ||
      (!(phase === 'auxiliaryFire' && hasSecondShot(combat, actor)) && hasActed(actor));
    // Whoever has nothing to shoot is in no step for that reason, which is the one to give.
    const timing =
      !bar && !unfit && untimely(combat, actor, 'shoot', phase === 'declare' ? P3 : P8, ['readyFire', 'auxiliaryFire']);
    return raised(bar, unfit, weapon && barredToClass(combat, actor, weapon), timing);
  },
  aims: () => 'one',
  targetObjection: badTarget,
  targetingKey: sameForAll,
  rolls: (combat, command) =>
    strikeRolls(damageDice(weaponFor(oneCombatant(combat, command.actor), command), DAMAGE), keepSpellRoll(combat)),
  choices: (combat) => (combat.step.phase.endsWith('Fire') ? strikeChoices(combat, 'shoot') : []),
  execute(play, command) {
    const { combat } = play;
    const target = oneCombatant(combat, command.target, 'target');
    play.enforce(raised(badTarget(combat, command, target)));
    const weapon = weaponFor(oneCombatant(combat, command.actor), command) as Weapon;
    landBlow(play, command, combat.step.phase === 'readyFire' ? P3 : P8, weapon, target);
  },
};

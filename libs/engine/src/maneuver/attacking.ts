import {
  type Action,
  badTarget,
  cannotWield,
  type CommandOf,
  damageDice,
  die,
  firstAtHand,
  isAtHand,
  isCarried,
  notAtHand,
  notCarried,
  objection,
  type Objection,
  outOfTurn,
  raised,
  oneCombatant,
  STRIKE,
  strike,
  strikeChoices,
  strikeRolls,
  cannotAct,
  type Weapon,
  weaponFor,
  whatIsAwaited,
  wield,
  wrongWeapon,
} from '../combat/index.js';
import { M13 } from './archery.js';
import { disrupt } from './disruption.js';
import { giveUpAction } from './giving-up.js';
import { M15 } from './in-hand.js';
import { blowNow, type Figure, type Maneuver, type ManeuverCombat } from './marks.js';
import { isInMelee, M6, meleesOf, notAnEnemy } from './melee.js';
import { outsidePool } from './pools.js';

/** What a weapon deals under M6, in melee or from afar, unless it has dice of its own. */
export const DAMAGE = die(6);

const meleeWeapon = (actor: Figure, command: CommandOf<'attack'>): Weapon => weaponFor(actor, command) ?? STRIKE;

function noAttack(combat: ManeuverCombat, actor: Figure): Objection | undefined {
  const { id } = actor;
  if (combat.step.phase !== 'melee') {
    const instead = `One forms when somebody declares close or charge. ${whatIsAwaited(combat)}`;
    return objection(M6, `${id} can attack only in the rounds of a melee`, instead);
  }
  if (!isInMelee(combat, actor)) {
    return objection(M6, `${id} is in no melee that is being fought`, 'It may declare close next round.');
  }
  const blow = blowNow(combat, actor);
  if (blow?.shot) return objection(M13, `${id}'s shot took the place of this round's attack`, whatIsAwaited(combat));
  if (blow) return objection(M6, `${id} has had its one attack of this melee round`, whatIsAwaited(combat));
  return outOfTurn(combat, actor);
}

function cannotDraw(actor: Figure, weapon: Weapon): Objection | undefined {
  if (isAtHand(actor, weapon) || firstAtHand(actor, 'melee')) return notAtHand(actor, weapon);
  return notCarried(actor, weapon) ?? cannotWield(actor, [weapon], M15);
}

function outOfReach(combat: ManeuverCombat, actor: Figure, target: Figure): Objection | undefined {
  const shared = meleesOf(combat, actor.id).find(({ members }) => members.has(target.id));
  if (shared) return outsidePool(combat, shared, actor, target);
  return objection(M6, `${target.id} is not in a melee with ${actor.id}`, 'Name an enemy who is.');
}

/** The melees that it is in, and its pool in each, which are all that decides its reach. */
const placeOf = (combat: ManeuverCombat, id: string): string =>
  meleesOf(combat, id)
    .map(({ index, pools }) => `${index}/${pools?.findIndex((pool) => pool.has(id))}`)
    .join();

export const attack: Action<Maneuver, CommandOf<'attack'>> = {
  type: 'attack',
  objections(combat, command) {
    const actor = oneCombatant(combat, command.actor);
    const weapon = meleeWeapon(actor, command);
    return raised(
      cannotAct(combat, actor) ?? noAttack(combat, actor),
      wrongWeapon(actor, 'attack', weapon) ?? cannotDraw(actor, weapon),
    );
  },
  aims: () => 'one',
  targetObjection(combat, command, target) {
    const actor = oneCombatant(combat, command.actor);
    return badTarget(combat, command, target) ?? notAnEnemy(actor, target) ?? outOfReach(combat, actor, target);
  },
  targetingKey: (combat, { actor }) => placeOf(combat, actor),
  rolls: (combat, command) =>
    strikeRolls(damageDice(meleeWeapon(oneCombatant(combat, command.actor), command), DAMAGE)),
  choices: (combat) => (combat.step.phase === 'melee' ? strikeChoices(combat, 'attack') : []),
  execute(play, command) {
    const actor = oneCombatant(play.combat, command.actor);
    const target = oneCombatant(play.combat, command.target, 'target');
    play.enforce(raised(attack.targetObjection?.(play.combat, command, target)));
    const weapon = meleeWeapon(actor, command);
    giveUpAction(play, actor);
    if (!isAtHand(actor, weapon) && isCarried(actor, weapon)) wield(play, M6, actor.id, [weapon]);
    if (strike(play, command, { rule: M6, actor, target, weapon, damage: DAMAGE })) disrupt(play, target.id, actor.id);
  },
};

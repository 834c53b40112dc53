import {
  atHand,
  countOf,
  isAtHand,
  asJudgedInStep,
  objection,
  type Objection,
  rule,
  type Weapon,
} from '../combat/index.js';
import type { Figure, PhasedCombat } from './marks.js';

export const P6 = rule(
  'P6',
  "**Reach.** One with a reach weapon in hand has a step at the side's count + 1, only to attack with that " +
    "weapon. † One who does not attack then still has the side's own count.",
);

export const P7 = rule(
  'P7',
  '**Too close.** One who has been attacked in melee this round, hit or miss, even with a polearm, may not ' +
    "attack with a reach weapon, and so has no early step. † At the side's own count anyone may draw a carried " +
    'melee weapon without reach as they attack, and then holds only that; with no melee weapon at hand, the first ' +
    'such is the default.',
);

const hasReach = ({ kind, reach }: Weapon): boolean => kind === 'melee' && reach === true;

export const reachWeapon = (one: Figure): Weapon | undefined =>
  one.weapons.some(hasReach) ? atHand(one).find(hasReach) : undefined;

/** Whether it has a step one count before its side's. */
export const strikesEarly = (one: Figure): boolean => !one.marks.pressed && reachWeapon(one) !== undefined;

/** Whether the open step is one count before its side's. */
export const isEarly = (combat: PhasedCombat, one: Figure): boolean =>
  combat.step.phase === 'melee' && countOf(combat, one.side) === (combat.step.count ?? 0) - 1;

export const onlyReach = (combat: PhasedCombat, actor: Figure, weapon?: Weapon): Objection | false =>
  isEarly(combat, actor) &&
  combat.step.next.includes(actor.id) &&
  !(weapon && hasReach(weapon) && isAtHand(actor, weapon)) &&
  objection(
    P6,
    `${actor.id}'s early step is only for an attack with its reach weapon`,
    "It may pass, and act at its side's own count.",
  );

export const tooClose = (combat: PhasedCombat, actor: Figure, weapon: Weapon): Objection | false =>
  hasReach(weapon) &&
  asJudgedInStep(combat, actor).marks.pressed &&
  objection(
    P7,
    `${actor.id} has been attacked in melee this round, and is too close for its ${weapon.id}`,
    'It may attack with a shorter weapon that it carries.',
  );

/** Whether it may draw this weapon as it attacks. */
export const canDraw = (weapon: Weapon): boolean => weapon.kind === 'melee' && !weapon.reach;

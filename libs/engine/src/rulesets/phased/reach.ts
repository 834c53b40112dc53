import { atHand, isAtHand } from '../../combatants/hands.js';
import { numberOption } from '../../rules/option.js';
import { objection, type Objection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { asJudgedInStep } from '../../state/combatant-status.js';
import type { Weapon } from '../../state/sheet.js';
import { countOf } from '../../turns/initiative.js';
import type { PhasedCombat, PhasedCombatant } from './state.js';

export const P6 = rule(
  'P6',
  "**Reach.** One with a reach weapon in hand has a step at the side's count + {reachBonus}, only to attack with that " +
    "weapon. † One who does not attack then still has the side's own count.",
);

export const P7 = rule(
  'P7',
  '**Too close.** One who has been attacked in melee this round, hit or miss, even with a polearm, may not ' +
    "attack with a reach weapon, and so has no early step. † At the side's own count anyone may draw a carried " +
    'melee weapon without reach as they attack, and then holds only that; with no melee weapon at hand, the first ' +
    'such is the default.',
);

export const reachBonus = numberOption(
  'reachBonus',
  P6,
  1,
  [0, 100],
  "How far ahead of its side's count a reach weapon strikes. With 0 it has no early step.",
);

const hasReach = ({ kind, reach }: Weapon): boolean => kind === 'melee' && reach === true;

export const reachWeapon = (one: PhasedCombatant): Weapon | undefined =>
  one.weapons.some(hasReach) ? atHand(one).find(hasReach) : undefined;

/** Whether a combatant has an early step for its reach weapon. */
export const strikesEarly = (one: PhasedCombatant): boolean =>
  !one.combatantState.attackedInMelee && reachWeapon(one) !== undefined;

/** Whether the open step is a combatant's early one, before its side's count. */
export const isEarly = (combat: PhasedCombat, one: PhasedCombatant): boolean =>
  combat.step.phase === 'melee' &&
  reachBonus.of(combat) > 0 &&
  countOf(combat, one.side) === (combat.step.count ?? 0) - reachBonus.of(combat);

export const onlyReach = (combat: PhasedCombat, actor: PhasedCombatant, weapon?: Weapon): Objection | false =>
  isEarly(combat, actor) &&
  combat.step.next.includes(actor.id) &&
  !(weapon && hasReach(weapon) && isAtHand(actor, weapon)) &&
  objection(
    P6,
    `${actor.name}'s early step is only for an attack with its reach weapon`,
    "It may pass, and act at its side's own count.",
  );

export const tooClose = (combat: PhasedCombat, actor: PhasedCombatant, weapon: Weapon): Objection | false =>
  hasReach(weapon) &&
  asJudgedInStep(combat, actor).combatantState.attackedInMelee &&
  objection(
    P7,
    `${actor.name} has been attacked in melee this round, and is too close for its ${weapon.id}`,
    'It may attack with a shorter weapon that it carries.',
  );

/** Whether a weapon may be drawn as part of an attack. */
export const canDraw = (weapon: Weapon): boolean => weapon.kind === 'melee' && !weapon.reach;

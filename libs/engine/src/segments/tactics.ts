import { atHand, castingOf, isAble, meanOf, spellsWanted, type Weapon, type Candidate } from '../combat/index.js';
import { segmentsOf } from './allowance.js';
import { damageOf, segmentsFor } from './arms.js';
import { deepestBreath } from './breath.js';
import { largestCry } from './cry.js';
import type { Figure, SegmentsCombat } from './marks.js';

/** Of the weapons that cost at most so many segments, the one that deals the most for each. */
function bestOf({ sheet }: Figure, weapons: readonly Weapon[], segments: number): Weapon | undefined {
  const worth = (weapon: Weapon): number => (meanOf(damageOf(weapon)) + sheet.damageBonus) / segmentsFor(weapon);
  let best: Weapon | undefined;
  for (const weapon of weapons) {
    if (segmentsFor(weapon) <= segments && (!best || worth(weapon) > worth(best))) best = weapon;
  }
  return best;
}

/** It has a segment to spare for a cry, and an enemy who is still to act would feel it. */
function wantsToCry({ combatants }: SegmentsCombat, { side, sheet: { battleCry }, marks }: Figure): boolean {
  if (!battleCry || marks.segments < 2) return false;
  return combatants.some(
    (one) => one.side !== side && isAble(one) && one.marks.segments > 0 && (largestCry(one)?.penalty ?? 0) < battleCry,
  );
}

/** A blow; else taking up a weapon, if it holds none that it could ever use; else defence. */
function fighting(one: Figure): Candidate {
  const actor = one.id;
  const ready = atHand(one);
  const weapon = bestOf(one, ready, one.marks.segments);
  if (weapon) return { type: weapon.kind === 'melee' ? 'attack' : 'shoot', actor, weapon: weapon.id };
  const allowance = segmentsOf(one.sheet);
  const packed = bestOf(one, ready, allowance) ? undefined : bestOf(one, one.weapons, allowance);
  return packed ? { type: 'wield', actor, weapons: [packed.id] } : { type: 'defend', actor };
}

export function tactics(combat: SegmentsCombat, one: Figure): Candidate[] {
  const actor = one.id;
  const wishes = spellsWanted(combat, one)
    .filter(({ tier }) => tier <= one.marks.segments)
    .map((spell) => castingOf(combat, one, spell));
  if (deepestBreath(one) > 0) wishes.push({ type: 'breathe', actor, count: deepestBreath(one) });
  if (wantsToCry(combat, one)) wishes.push({ type: 'battleCry', actor });
  wishes.push(fighting(one), { type: 'pass', actor, rest: true });
  return wishes;
}

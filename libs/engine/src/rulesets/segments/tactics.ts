import { atHand } from '../../combatants/hands.js';
import { isUsedUp } from '../../combatants/uses.js';
import type { Candidate } from '../../commands/commands.js';
import { meanOf } from '../../dice/notation.js';
import { isAble, isUp, isUpInStep } from '../../state/combatant-status.js';
import { idsOf } from '../../state/lookup.js';
import type { Weapon } from '../../state/sheet.js';
import { castingOf, spellsWanted } from '../../tactics/spell-tactics.js';
import { largestCry } from './battle-cry.js';
import { mostBreathDice } from './breath.js';
import { segmentsPerRound } from './segments-per-round.js';
import type { SegmentsCombat, SegmentsCombatant } from './state.js';
import { damageOf, segmentsFor } from './weapons.js';

/** Of the weapons that cost at most so many segments, the one that deals the most for each. */
function bestOf(
  combat: SegmentsCombat,
  one: SegmentsCombatant,
  weapons: readonly Weapon[],
  segments: number,
): Weapon | undefined {
  const worth = (weapon: Weapon): number =>
    (meanOf(damageOf(combat, weapon)) + one.sheet.damageBonus) / segmentsFor(weapon);
  let best: Weapon | undefined;
  for (const weapon of weapons) {
    if (segmentsFor(weapon) <= segments && !isUsedUp(one, weapon) && (!best || worth(weapon) > worth(best)))
      best = weapon;
  }
  return best;
}

/** Whether a combatant has a segment to spare for a cry, and an enemy who is still to act would suffer from it. */
function wantsToCry(
  { combatants }: SegmentsCombat,
  { side, sheet: { battleCry }, combatantState }: SegmentsCombatant,
): boolean {
  if (!battleCry || combatantState.segments < 2) return false;
  return combatants.some(
    (one) =>
      one.side !== side &&
      isAble(one) &&
      one.combatantState.segments > 0 &&
      (largestCry(one)?.penalty ?? 0) < battleCry,
  );
}

/** An attack or shot; else wielding a weapon, if the combatant holds none that it can afford; else defending. */
function fightingCommand(combat: SegmentsCombat, one: SegmentsCombatant): Candidate {
  const actor = one.id;
  const ready = atHand(one);
  const weapon = bestOf(combat, one, ready, one.combatantState.segments);
  if (weapon) return { type: weapon.kind === 'melee' ? 'attack' : 'shoot', actor, weapon: weapon.id };
  const allowance = segmentsPerRound(combat.ruleset.document, one.sheet);
  const packed = bestOf(combat, one, ready, allowance) ? undefined : bestOf(combat, one, one.weapons, allowance);
  return packed ? { type: 'wield', actor, weapons: [packed.id] } : { type: 'defend', actor };
}

/** A breath of as many dice as can be paid for. One that allows a save goes to every enemy, and any other to one. */
function breathing(combat: SegmentsCombat, one: SegmentsCombatant): Candidate {
  const move = { type: 'breathe', actor: one.id, count: mostBreathDice(one) };
  const enemies = one.sheet.breath?.save
    ? combat.combatants.filter((other) => other.side !== one.side && isUp(other) && isUpInStep(combat, other))
    : [];
  return enemies.length > 0 ? { ...move, targets: idsOf(enemies) } : move;
}

export function tactics(combat: SegmentsCombat, one: SegmentsCombatant): Candidate[] {
  const actor = one.id;
  const candidates = spellsWanted(combat, one)
    .filter(({ tier }) => tier <= one.combatantState.segments)
    .map((spell) => castingOf(combat, one, spell));
  if (mostBreathDice(one) > 0) candidates.push(breathing(combat, one));
  if (wantsToCry(combat, one)) candidates.push({ type: 'battleCry', actor });
  candidates.push(fightingCommand(combat, one), { type: 'pass', actor, rest: true });
  return candidates;
}

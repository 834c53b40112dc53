import { castable, spellFor, takesSlot } from '../../actions/spells.js';
import { arsenal, atHand } from '../../combatants/hands.js';
import { isUsedUp } from '../../combatants/uses.js';
import type { Candidate } from '../../commands/commands.js';
import type { Weapon } from '../../state/sheet.js';
import { castingOf, spellsWanted } from '../../tactics/spell-tactics.js';
import { isCaster } from './declaring.js';
import type { PhasedCombat, PhasedCombatant } from './state.js';
import { barredToClass } from './weapons.js';

const usable = (
  combat: PhasedCombat,
  actor: PhasedCombatant,
  weapons: readonly Weapon[],
  kind: Weapon['kind'],
): Weapon[] =>
  weapons.filter((weapon) => weapon.kind === kind && !isUsedUp(actor, weapon) && !barredToClass(combat, actor, weapon));

function declarations(combat: PhasedCombat, one: PhasedCombatant): Candidate[] {
  const actor = one.id;
  const lost = one.combatantState.unchosenLoss === null ? undefined : castable(one).findLast(takesSlot);
  return [
    ...(lost ? [{ type: 'forfeitSpell', actor, spell: lost.id }] : []),
    ...spellsWanted(combat, one).map(({ id }) => ({ type: 'declare', actor, action: 'cast', spell: id })),
    { type: 'declare', actor, action: usable(combat, one, atHand(one), 'missile').length > 0 ? 'shoot' : 'attack' },
  ];
}

/** A combatant's command in movement: it takes up a missile weapon if it meant to shoot, or any if it holds none. */
function rearming(combat: PhasedCombat, one: PhasedCombatant): Candidate[] {
  const wantsShot = one.declared?.action === 'shoot' && usable(combat, one, atHand(one), 'missile').length === 0;
  const carried = one.weapons.filter(
    (weapon) => !weapon.natural && !isUsedUp(one, weapon) && !barredToClass(combat, one, weapon),
  );
  const wanted = wantsShot
    ? carried.find(({ kind }) => kind === 'missile')
    : one.wielding.length === 0
      ? carried[0]
      : undefined;
  if (one.declared?.action === 'move') return [{ type: 'move', actor: one.id }];
  return wanted ? [{ type: 'wield', actor: one.id, weapons: [wanted.id] }] : [];
}

function meleeMoves(combat: PhasedCombat, one: PhasedCombatant): Candidate[] {
  if (isCaster(one)) {
    const spell = spellFor(one) ?? spellsWanted(combat, one)[0] ?? castable(one)[0];
    return spell ? [castingOf(combat, one, spell)] : [];
  }
  const { action, weapon } = one.declared ?? {};
  if (action === 'other') return [{ type: 'other', actor: one.id }];
  if (action === 'move' || (action === 'shoot' && usable(combat, one, atHand(one), 'missile').length > 0)) return [];
  const weapons = usable(combat, one, [...atHand(one), ...arsenal(one)], 'melee').map(({ id }) => id);
  return [...(weapon === undefined ? [] : [weapon]), ...weapons].map((id) => ({
    type: 'attack',
    actor: one.id,
    weapon: id,
  }));
}

export function tactics(combat: PhasedCombat, actor: PhasedCombatant): Candidate[] {
  const { phase } = combat.step;
  if (phase === 'declare') return declarations(combat, actor);
  if (phase === 'movement') return rearming(combat, actor);
  if (phase === 'melee') return meleeMoves(combat, actor);
  if (actor.declared && actor.declared.action !== 'shoot') return [];
  return usable(combat, actor, atHand(actor), 'missile').map(({ id }) => ({
    type: 'shoot',
    actor: actor.id,
    weapon: id,
  }));
}

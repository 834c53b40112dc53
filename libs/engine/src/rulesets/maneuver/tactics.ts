import { spellFor } from '../../actions/spells.js';
import { arsenal, atHand } from '../../combatants/hands.js';
import type { Candidate } from '../../commands/commands.js';
import { castingOf, spellsWanted } from '../../tactics/spell-tactics.js';
import { hasShot } from './archery.js';
import { isPending, speedOf } from './speeds.js';
import type { ManeuverCombat, ManeuverCombatant } from './state.js';

function declarations(combat: ManeuverCombat, one: ManeuverCombatant): Candidate[] {
  const declare = { type: 'declare', actor: one.id };
  const packed = one.weapons.find(({ natural }) => !natural);
  const isUnarmed = one.wielding.length === 0 && one.weapons.every(({ kind }) => kind === 'missile');
  return [
    ...spellsWanted(combat, one).map(({ id }) => ({ ...declare, action: 'cast', spell: id })),
    ...(atHand(one).some(({ kind }) => kind === 'missile') ? [{ ...declare, action: 'shoot' }] : []),
    ...(packed && isUnarmed ? [{ ...declare, action: 'wield', weapons: [packed.id] }] : []),
    { action: 'close', ...declare },
  ];
}

function releases(combat: ManeuverCombat, one: ManeuverCombatant): Candidate[] {
  if (one.inHand.length === 0) return [];
  const held = new Map(one.inHand.map((spell) => [spell, 1]));
  const wanted = spellsWanted(combat, { ...one, slots: held, uses: held });
  return wanted.map((spell) => castingOf(combat, one, spell, 'releaseSpell'));
}

function attacks(combat: ManeuverCombat, one: ManeuverCombatant): Candidate[] {
  if (combat.step.phase !== 'melee' || (isPending(one) && speedOf(combat, one) === 'normal')) return [];
  const weapons = [...atHand(one), ...arsenal(one)].filter(({ kind }) => kind === 'melee').map(({ id }) => id);
  const declared = one.declared?.weapon;
  return [...(declared === undefined ? [] : [declared]), ...weapons].map((weapon) => ({
    type: 'attack',
    actor: one.id,
    weapon,
  }));
}

function moves(combat: ManeuverCombat, one: ManeuverCombatant): Candidate[] {
  const { step } = combat;
  if (step.phase === 'declare') return declarations(combat, one);
  if (hasShot(combat, one, step)) return [{ type: 'shoot', actor: one.id }];
  const spell = step.phase === 'normal' && spellFor(one);
  return spell ? [castingOf(combat, one, spell)] : attacks(combat, one);
}

export const tactics = (combat: ManeuverCombat, one: ManeuverCombatant): Candidate[] => [
  ...releases(combat, one),
  ...moves(combat, one),
];

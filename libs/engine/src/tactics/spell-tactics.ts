import { badSpellTarget, castable } from '../actions/spells.js';
import type { Candidate } from '../commands/commands.js';
import { meanOf } from '../dice/notation.js';
import { type Combatant, combatantById } from '../state/combat-state.js';
import { isUp } from '../state/combatant-status.js';
import type { Combat } from '../state/ruleset.js';
import type { Spell } from '../state/sheet.js';

/** The ally, or the caster, with the smallest share of its hit points. */
function worstHurt(combat: Combat, caster: Combatant): Combatant {
  const share = ({ hp, sheet }: Combatant): number => hp / sheet.maxHp;
  return combat.combatants.reduce(
    (worst, one) => (one.side === caster.side && !one.left && share(one) < share(worst) ? one : worst),
    caster,
  );
}

/**
 * The spells that a caster prefers: healing if an ally is at half its hit points or less, then damage, strongest
 * first.
 */
export function spellsWanted(combat: Combat, caster: Combatant): Spell[] {
  if (caster.sheet.spells.length === 0) return [];
  const strongest = (effect: 'damage' | 'heal'): Spell[] =>
    castable(caster)
      .filter((spell) => spell[effect] !== undefined)
      .sort((a, b) => meanOf(b[effect] ?? '0') - meanOf(a[effect] ?? '0'));
  const { hp, sheet } = worstHurt(combat, caster);
  return [...(hp <= sheet.maxHp / 2 ? strongest('heal') : []), ...strongest('damage')];
}

/**
 * A candidate that casts a spell: at its declared targets, or for healing at the worst hurt, or else with no target
 * yet.
 */
export function castingOf(
  combat: Combat,
  caster: Combatant,
  spell: Spell,
  type: 'cast' | 'releaseSpell' = 'cast',
): Candidate {
  const move = { type, actor: caster.id, spell: spell.id };
  const declared = caster.declared?.action === 'cast' && type === 'cast' ? caster.declared.targets : undefined;
  const targets = declared?.filter((id) => {
    const target = combatantById(combat, id);
    return !badSpellTarget(combat, spell, target) && (spell.damage === undefined || isUp(target));
  });
  if (targets?.length) return { ...move, targets };
  return spell.heal !== undefined && spell.damage === undefined
    ? { ...move, targets: worstHurt(combat, caster).id }
    : move;
}

import { partition } from 'es-toolkit';
import { badSpellTarget, castable } from '../actions/spells.js';
import { conditionNamed } from '../combatants/conditions.js';
import { toneOf, TONES } from '../combatants/effects.js';
import type { Candidate } from '../commands/commands.js';
import type { Effect } from '../commands/fight.js';
import { meanOf } from '../dice/notation.js';
import { type Combatant, combatantById } from '../state/combat-state.js';
import { isHelpless, isUp, isUpInStep } from '../state/combatant-status.js';
import { idsOf } from '../state/lookup.js';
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

/** Whether an effect is one for enemies or for allies. Tactics cannot tell what one without numbers is good for. */
export const toneOfEffect = (effect: Effect): (typeof TONES)[number] => ('slays' in effect ? 'bane' : toneOf(effect));

const hinders = ({ effect }: Spell): boolean => effect !== undefined && toneOfEffect(effect) === 'bane';

const disables = ({ effect }: Spell): boolean =>
  effect !== undefined && ('slays' in effect || effect.helpless === true);

/** Whether tactics ever cast a spell of their own accord. */
export const isCastByTactics = ({ damage, heal, effect }: Spell): boolean =>
  damage !== undefined || heal !== undefined || (effect !== undefined && toneOfEffect(effect) !== 'neutral');

/** Whether tactics aim a spell at several: one that does damage with a save for half, or else sets a condition. */
export const isAimedAtMany = ({ damage, heal, save, effect, maxTargets }: Spell): boolean =>
  maxTargets === undefined
    ? damage === undefined
      ? heal === undefined && effect !== undefined && 'name' in effect
      : save !== undefined
    : maxTargets > 1;

/** Those on whom a spell's damage or effect would not be wasted, up to as many as it is aimed at. */
function worthyTargets(combat: Combat, caster: Combatant, spell: Spell): Combatant[] {
  const { damage, effect, maxTargets = isAimedAtMany(spell) ? Infinity : 1 } = spell;
  const isHostile = damage !== undefined || hinders(spell);
  const name = damage === undefined && effect && 'name' in effect ? effect.name : undefined;
  const worthy = combat.combatants.filter(
    (one) =>
      isUp(one) &&
      isUpInStep(combat, one) &&
      isHostile === (one.side !== caster.side) &&
      (name === undefined || (!conditionNamed(one, name) && !isHelpless(one))),
  );
  return (isHostile ? worthy : worthy.toSorted((a, b) => Number(b === caster) - Number(a === caster))).slice(
    0,
    maxTargets,
  );
}

/**
 * The spells that a caster prefers: healing if an ally is at half its hit points or less; then what slays or makes
 * helpless; then damage, strongest first; then any other effect that someone lacks.
 */
export function spellsWanted(combat: Combat, caster: Combatant): Spell[] {
  if (caster.sheet.spells.length === 0) return [];
  const spells = castable(caster);
  const strongest = (kind: 'damage' | 'heal'): Spell[] =>
    spells.filter((spell) => spell[kind] !== undefined).sort((a, b) => meanOf(b[kind] ?? '0') - meanOf(a[kind] ?? '0'));
  const effects = spells.filter(
    (spell) =>
      spell.damage === undefined &&
      spell.heal === undefined &&
      isCastByTactics(spell) &&
      worthyTargets(combat, caster, spell).length > 0,
  );
  const [disabling, others] = partition(effects, disables);
  const { hp, sheet } = worstHurt(combat, caster);
  return [...(hp <= sheet.maxHp / 2 ? strongest('heal') : []), ...disabling, ...strongest('damage'), ...others];
}

/**
 * A candidate that casts a spell: at its declared targets, or for healing at the worst hurt, or at all who are worth it
 * if it is aimed at many, or else with no target yet.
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
  if (spell.heal !== undefined && spell.damage === undefined) return { ...move, targets: worstHurt(combat, caster).id };
  if (!isCastByTactics(spell) || (spell.damage !== undefined && !isAimedAtMany(spell))) return move;
  const worthy = worthyTargets(combat, caster, spell);
  if (worthy.length > 0) return { ...move, targets: idsOf(worthy) };
  return spell.damage === undefined && !hinders(spell) ? { ...move, targets: caster.id } : move;
}

import { compact } from 'es-toolkit';
import type { CombatantSpec } from '../api/types.js';
import { formatSigned } from '../utils/format.js';
import { splitList } from '../utils/lists.js';

type Weapon = NonNullable<CombatantSpec['weapons']>[number];
type Spell = NonNullable<CombatantSpec['spells']>[number];
type Art = NonNullable<CombatantSpec['arts']>[number];

// Weapons and spells are written in the words that the server reads, so that an edited one comes back whole.

function formatTrait([field, value]: [string, unknown]): string {
  if (field === 'helpless') return value ? 'helpless' : 'not helpless';
  return field === 'rounds' ? `${String(value)} rounds` : `${field} ${String(value)}`;
}

/** "or caught" after a save, where that says it all. Else "causes held (3 rounds; helpless)". */
function formatEffect(effect: NonNullable<Spell['effect']>, hasSave: boolean): string {
  if ('slays' in effect) return hasSave ? 'or die' : 'causes death';
  const { name, ...fields } = effect;
  const traits = Object.entries(fields).map(formatTrait).join('; ');
  const isPlain = /^(?:paralysed|petrified)$/.test(name)
    ? traits === 'helpless'
    : !traits && /^(?!die$|death$|paraly|petrif|(?:poison|venom)(?:ous)?$)[\p{Ll}-]+$/u.test(name);
  return hasSave && isPlain ? `or ${name}` : `causes ${name}${traits && ` (${traits})`}`;
}

function formatSave({ save, saveModifier, effect }: Pick<Spell, 'save' | 'saveModifier' | 'effect'>): string {
  return compact([
    save && `save vs ${save === 'death' ? 'poison' : save}`,
    save && !!saveModifier && formatSigned(saveModifier),
    effect && formatEffect(effect, save !== undefined),
  ]).join(' ');
}

/** The bonus that a name such as "sword +1" has goes without saying, unless `inFull`. */
export function formatWeapon(weapon: Weapon, inFull = false): string {
  if (typeof weapon === 'string') return weapon;
  const { id, damage, toHit = 0, damageBonus = 0, segments, uses, countsAs } = weapon;
  const named = inFull ? 0 : Number(/ ([-+]\d+)$/.exec(id)?.[1] ?? 0);
  return compact([
    id,
    !inFull && countsAs && !id.toLowerCase().includes(countsAs) && `(counts as ${countsAs})`,
    damage === 'none' ? 'no damage' : damage,
    toHit !== 0 && toHit !== named && `${formatSigned(toHit)} to hit`,
    damageBonus !== 0 && damageBonus !== named && `${formatSigned(damageBonus)} damage`,
    weapon.kind,
    weapon.size,
    weapon.twoHanded && 'two-handed',
    ...(['reach', 'thrown', 'natural'] as const).filter((trait) => weapon[trait]),
    segments !== undefined && `${segments} segments`,
    uses !== undefined && `${uses} uses`,
    formatSave(weapon),
  ]).join(' ');
}

export function formatSpell(spell: Spell | string): string {
  if (typeof spell === 'string') return spell;
  const { id, damage, heal, tier, slots = 1, uses, castingTime, maxTargets } = spell;
  return compact([
    id,
    damage,
    heal && `heals ${heal}`,
    tier !== undefined && `tier ${tier}`,
    slots !== 1 && `x${slots}`,
    uses !== undefined && `${uses} uses`,
    castingTime !== undefined && `casting time ${castingTime}`,
    maxTargets !== undefined && `${maxTargets} targets`,
    formatSave(spell),
  ]).join(' ');
}

export const formatArt = ({ id, rank, ranged, techniques }: Art): string =>
  compact([`${id} rank ${rank}${ranged ? ' ranged' : ''}`, techniques?.join(' + ')]).join(': ');

/** Reads "archery rank 3 ranged" or "lance 2: groupCharge + feint". */
export function parseArt(typed: string): Art {
  const [art = '', ...rest] = typed.split(':');
  const techniques = rest.flatMap((list) => splitList(list, '+'));
  const words = art.trim().replace(/\s+/g, ' ');
  const unranged = words.replace(/ ranged\b/i, '');
  const [, id = unranged, rank = 1] = /^(.+?) (?:rank )?(\d+)$/i.exec(unranged) ?? [];
  return {
    id,
    rank: Number(rank),
    ...(unranged !== words && { ranged: true }),
    ...(techniques.length > 0 && { techniques }),
  };
}

import type { CombatantSpec } from '../api/types.js';
import { splitList } from '../utils/lists.js';

type Weapon = NonNullable<CombatantSpec['weapons']>[number];
type Spell = NonNullable<CombatantSpec['spells']>[number];
type Art = NonNullable<CombatantSpec['arts']>[number];

/** A trait is typed after a name, as `reach` is in `halberd reach`. The one group of `pattern` captures its value. */
type Trait = readonly [
  field: string,
  pattern: string,
  parse: (text: string) => unknown,
  format: (value: string) => string,
];

const DICE = String.raw`\d*d\d+(?:[-+]\d+)?`;
const lower = (text: string): string => text.toLowerCase();
const word = (field: string, pattern: string): Trait => [field, `(${pattern})`, lower, String];
const flag = (field: string, keyword = field): Trait => [field, `(${keyword})`, () => true, () => keyword];

const WEAPON_TRAITS: readonly Trait[] = [
  word('damage', DICE),
  ['toHit', String.raw`([-+]\d+) to hit`, Number, (n) => `${Number(n) < 0 ? '' : '+'}${n} to hit`],
  word('kind', 'melee|missile'),
  word('size', 'small|medium|large|huge'),
  flag('twoHanded', 'two-handed'),
  flag('reach'),
  flag('thrown'),
  flag('natural'),
  ['segments', String.raw`(\d+) segments?`, Number, (n) => `${n} segments`],
];

const SPELL_TRAITS: readonly Trait[] = [
  word('damage', DICE),
  ['heal', `heals (${DICE})`, lower, (dice) => `heals ${dice}`],
  ['tier', String.raw`tier (\d+)`, Number, (n) => `tier ${n}`],
  ['slots', String.raw`[x×](\d+)`, Number, (n) => (n === '1' ? '' : `x${n}`)],
];

const ART_TRAITS: readonly Trait[] = [
  ['rank', String.raw`(?:rank )?(\d+)`, Number, (n) => `rank ${n}`],
  flag('ranged'),
];

/** Parses traits off the end of the text, in any order. What is left is the id. */
function parseItem(traits: readonly Trait[], typed: string): { id: string } {
  const text = typed.trim().replace(/\s+/g, ' ');
  for (const [field, pattern, parse] of traits) {
    const [, rest, value] = new RegExp(`^(.+?) ${pattern}$`, 'i').exec(text) ?? [];
    // Dice that follow "heals" are healing, not damage.
    if (rest && value && !/ heals$/i.test(rest)) return { ...parseItem(traits, rest), [field]: parse(value) };
  }
  return { id: text };
}

function formatItem(traits: readonly Trait[], item: string | { id: string }): string {
  if (typeof item === 'string') return item;
  const values = new Map<string, unknown>(Object.entries(item));
  const words = traits.map(([field, , , format]) => {
    const value = values.get(field) as string | number | boolean | undefined;
    return value === undefined || value === false ? '' : format(String(value));
  });
  return [item.id, ...words].filter(Boolean).join(' ');
}

export const formatWeapon = (weapon: Weapon): string => formatItem(WEAPON_TRAITS, weapon);
export const formatSpell = (spell: Spell): string => formatItem(SPELL_TRAITS, spell);
export const formatArt = (art: Art): string =>
  [formatItem(ART_TRAITS, art), art.techniques?.join(' + ')].filter(Boolean).join(': ');

export const parseWeapon = (typed: string): Weapon => parseItem(WEAPON_TRAITS, typed);
export const parseSpell = (typed: string): Spell => parseItem(SPELL_TRAITS, typed);

export function parseArt(typed: string): Art {
  const [art = '', ...rest] = typed.split(':');
  const techniques = rest.flatMap((list) => splitList(list, '+'));
  return { rank: 1, ...parseItem(ART_TRAITS, art), ...(techniques.length > 0 && { techniques }) };
}

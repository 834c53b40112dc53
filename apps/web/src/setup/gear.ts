import type { CombatantSpec } from '../api/shapes.js';

type Weapon = NonNullable<CombatantSpec['weapons']>[number];
type Spell = NonNullable<CombatantSpec['spells']>[number];
type Art = NonNullable<CombatantSpec['arts']>[number];

/** Words after a name: how they are typed, what they mean, and how a sheet's value is put back into them. */
type Trait = readonly [field: string, typed: string, read: (word: string) => unknown, write: (value: string) => string];

const DICE = String.raw`\d*d\d+(?:[-+]\d+)?`;
const lower = (word: string): string => word.toLowerCase();
const word = (field: string, typed: string): Trait => [field, `(${typed})`, lower, String];
const flag = (field: string, typed = field): Trait => [field, `(${typed})`, () => true, () => typed];

const WEAPON: readonly Trait[] = [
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

const SPELL: readonly Trait[] = [
  word('damage', DICE),
  ['heal', `heals (${DICE})`, lower, (dice) => `heals ${dice}`],
  ['tier', String.raw`tier (\d+)`, Number, (n) => `tier ${n}`],
  ['slots', String.raw`[x×](\d+)`, Number, (n) => (n === '1' ? '' : `x${n}`)],
];

const ART: readonly Trait[] = [['rank', String.raw`(?:rank )?(\d+)`, Number, (n) => `rank ${n}`], flag('ranged')];

/** Takes traits off the end, in any order, until the name is left. */
function read(traits: readonly Trait[], typed: string): { id: string } {
  const text = typed.trim().replace(/\s+/g, ' ');
  for (const [field, pattern, meaning] of traits) {
    const [, rest, value] = new RegExp(`^(.+?) ${pattern}$`, 'i').exec(text) ?? [];
    if (rest && value && !/ heals$/i.test(rest)) return { ...read(traits, rest), [field]: meaning(value) };
  }
  return { id: text };
}

function write(traits: readonly Trait[], one: string | { id: string }): string {
  if (typeof one === 'string') return one;
  const values = new Map<string, unknown>(Object.entries(one));
  const words = traits.map(([field, , , put]) => {
    const value = values.get(field) as string | number | boolean | undefined;
    return value === undefined || value === false ? '' : put(String(value));
  });
  return [one.id, ...words].filter(Boolean).join(' ');
}

export const weaponAsTyped = (weapon: Weapon): string => write(WEAPON, weapon);
export const spellAsTyped = (spell: Spell): string => write(SPELL, spell);
export const artAsTyped = (art: Art): string =>
  [write(ART, art), art.techniques?.join(' + ')].filter(Boolean).join(': ');

export const weaponIn = (typed: string): Weapon => read(WEAPON, typed);
export const spellIn = (typed: string): Spell => read(SPELL, typed);

export function artIn(typed: string): Art {
  const [art = '', ...rest] = typed.split(':');
  const techniques = rest.flatMap((list) => list.split('+').map((one) => one.trim())).filter(Boolean);
  return { rank: 1, ...read(ART, art), ...(techniques.length > 0 && { techniques }) };
}

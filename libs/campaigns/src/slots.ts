import { normalizeId, type SpellSpec } from '#engine';
import type { CharacterStatus } from './events.js';
import type { CharacterSheet } from './sheets.js';

type Spent = CharacterStatus['spent'];

export const fullSlots = ({ slots = 1 }: SpellSpec): number => slots;

export const spentOf = (spent: Spent, spell: string): number =>
  Object.entries(spent).find(([id]) => normalizeId(id) === normalizeId(spell))?.[1] ?? 0;

/** The slots left of each of a sheet's spells. */
export const slotsLeft = ({ spells = [] }: CharacterSheet, spent: Spent): Record<string, number> =>
  Object.fromEntries(spells.map((spell) => [spell.id, Math.max(0, fullSlots(spell) - spentOf(spent, spell.id))]));

/** What `count` says is spent of each spell, as far as the spell has slots. A spell with none spent is left out. */
export function spending<S extends SpellSpec>(spells: readonly S[] = [], count: (spell: S) => number): Spent {
  const counts = spells.map((spell) => [spell.id, Math.min(fullSlots(spell), count(spell))] as const);
  return Object.fromEntries(counts.filter(([, spent]) => spent > 0));
}

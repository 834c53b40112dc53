import { normalizeId, type SpellSpec } from '#engine';
import type { CharacterSheet, CharacterStatus } from './events.js';

export type Spent = CharacterStatus['spent'];

export const fullSlots = ({ slots = 1 }: SpellSpec): number => slots;

export const spentOf = (spent: Spent, spell: string): number =>
  Object.entries(spent).find(([id]) => normalizeId(id) === normalizeId(spell))?.[1] ?? 0;

/** The slots left of each of a sheet's spells. */
export const slotsLeft = ({ spells = [] }: CharacterSheet, spent: Spent): Record<string, number> =>
  Object.fromEntries(spells.map((spell) => [spell.id, Math.max(0, fullSlots(spell) - spentOf(spent, spell.id))]));

/** Builds a `spent` record from `count`, capped at each spell's slots. A spell with none spent is left out. */
export function spentSlots<S extends SpellSpec>(spells: readonly S[] = [], count: (spell: S) => number): Spent {
  const counts = spells.map((spell) => [spell.id, Math.min(fullSlots(spell), count(spell))] as const);
  return Object.fromEntries(counts.filter(([, spent]) => spent > 0));
}

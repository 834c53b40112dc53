import { normalizeId, type SpellSpec } from '#engine';
import type { CharacterSheet } from './events.js';

/** Slots or uses, by spell or weapon. */
export type Counts = Readonly<Record<string, number>>;

export const countOf = (counts: Counts, name: string): number | undefined =>
  Object.entries(counts).find(([id]) => normalizeId(id) === normalizeId(name))?.[1];

export const fullSlots = ({ slots = 1 }: SpellSpec): number => slots;

/** The spells that a rest restores. The others have uses. */
export const slotSpells = ({ spells = [] }: Pick<CharacterSheet, 'spells'>): SpellSpec[] =>
  spells.filter(({ uses }) => uses === undefined);

export const slotsLeft = (sheet: Pick<CharacterSheet, 'spells'>, spent: Counts): Record<string, number> =>
  Object.fromEntries(
    slotSpells(sheet).map((spell) => [spell.id, Math.max(0, fullSlots(spell) - (countOf(spent, spell.id) ?? 0))]),
  );

/** The slots spent, once the spells in `left` have so many left. A spell with none spent is not listed. */
export function withSlotsLeft(sheet: CharacterSheet, spent: Counts, left: Counts = {}): Counts {
  if (Object.keys(left).length === 0) return spent;
  const all = slotSpells(sheet).map((spell): [string, number] => {
    const given = countOf(left, spell.id);
    return [spell.id, given === undefined ? (countOf(spent, spell.id) ?? 0) : fullSlots(spell) - given];
  });
  return Object.fromEntries(all.filter(([, count]) => count > 0));
}

/** What is left of each of `amounts` that `left` has, and never less than none. */
const less = (left: Counts, amounts: Counts): Counts =>
  Object.fromEntries(
    Object.entries(left).flatMap(([id, count]) => {
      const amount = countOf(amounts, id);
      return amount ? [[id, Math.max(0, count - amount)]] : [];
    }),
  );

export const spendSlots = (sheet: CharacterSheet, spent: Counts, amounts: Counts): Counts =>
  withSlotsLeft(sheet, spent, less(slotsLeft(sheet, spent), amounts));

/** The uses left of each of a sheet's weapons and spells that has them. */
export const usesLeft = (
  { weapons = [], spells = [] }: Pick<CharacterSheet, 'weapons' | 'spells'>,
  uses: Counts,
): Record<string, number> =>
  Object.fromEntries(
    [...weapons, ...spells].flatMap((item) =>
      typeof item === 'string' || item.uses === undefined ? [] : [[item.id, countOf(uses, item.id) ?? item.uses]],
    ),
  );

/** The uses, once those in `left` have so many left. What the sheet lacks, or gives as they are, is not listed. */
export function withUsesLeft(sheet: CharacterSheet, uses: Counts, left: Counts = {}): Counts {
  const now = usesLeft(sheet, uses);
  return Object.fromEntries(
    Object.entries(usesLeft(sheet, {})).flatMap(([id, onSheet]) => {
      const count = countOf(left, id) ?? countOf(now, id) ?? onSheet;
      return count === onSheet ? [] : [[id, count]];
    }),
  );
}

export const spendUses = (sheet: CharacterSheet, uses: Counts, amounts: Counts): Counts =>
  withUsesLeft(sheet, uses, less(usesLeft(sheet, uses), amounts));

/** A sheet that gives a weapon or a spell another number of uses starts its count again. */
export function usesAfterEdit(was: CharacterSheet, now: CharacterSheet, uses: Counts): Counts {
  const [before, after] = [usesLeft(was, {}), usesLeft(now, {})];
  return Object.fromEntries(Object.entries(uses).filter(([id]) => countOf(before, id) === countOf(after, id)));
}

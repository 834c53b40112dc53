import type { CombatantSpec } from '../api/types.js';

export const formatSaves = (saves: CombatantSpec['saves']): string =>
  typeof saves === 'object'
    ? Object.entries(saves)
        .map((save) => save.join(' '))
        .join(', ')
    : `${saves ?? ''}`;

/** Reads one number for all saves, or some such as `death 12, wands 13`. */
export function parseSaves(typed: string): CombatantSpec['saves'] {
  if (/^\d*$/.test(typed)) return typed === '' ? undefined : Number(typed);
  const saves = [...typed.matchAll(/([a-z]+)\W*(\d+)/gi)];
  return Object.fromEntries(saves.map(([, kind = '', needed]) => [kind.toLowerCase(), Number(needed)]));
}

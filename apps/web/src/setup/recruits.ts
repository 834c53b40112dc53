import type { CharacterView } from '#campaigns';
import type { CombatantSpec } from '../api/shapes.js';

/** One line of a side that is being made up. */
export interface Recruit {
  readonly from: 'roster' | 'bestiary' | 'paste' | 'form';
  readonly sheet: Partial<CombatantSpec> & { readonly id: string };
  readonly count?: number;
  readonly hidden?: boolean;
}

export interface Muster {
  readonly recruits: readonly Recruit[];
  /** A paste is still being read. */
  readonly reading?: boolean;
}

export const isFree = ({ dead, retired, fight }: CharacterView): boolean => !dead && !retired && !fight;

/** As a fight takes it: the campaign fills in its own characters and monsters. */
export function combatantOf({ from, sheet, count, hidden }: Recruit): object {
  const base = from === 'roster' ? { character: sheet.id } : from === 'bestiary' ? { monster: sheet.id } : sheet;
  return { ...base, ...(count !== undefined && { count }), ...(hidden && { hidden }) };
}

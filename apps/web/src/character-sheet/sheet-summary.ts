import { compact } from 'es-toolkit';
import type { CombatantSpec } from '../api/types.js';
import { formatSpell, formatWeapon } from './weapon-spell-art-notation.js';

/** A combatant's numbers, weapons and spells in one line. */
export function sheetSummary(sheet: Partial<CombatantSpec>): string {
  const { hp, ac, descendingAc, level, weapons = [], spells = [] } = sheet;
  const armour = ac === undefined ? `AC ${descendingAc} descending` : `AC ${ac}`;
  const numbers = [`${hp} hp`, armour, level !== undefined && `level ${level}`];
  return compact([...numbers, ...weapons.map(formatWeapon), ...spells.map(formatSpell)]).join(' · ');
}

import { compact } from 'es-toolkit';
import type { CombatantSpec } from '../api/types.js';
import { formatSigned } from '../utils/format.js';
import { inTableScale, type TableScale } from './armour-scale.js';
import { formatSpell, formatWeapon } from './weapon-spell-art-notation.js';

/** A combatant's numbers, weapons and spells in one line. */
export function sheetSummary(sheet: Partial<CombatantSpec>, scale: TableScale): string {
  const {
    hp,
    ac,
    descendingAc,
    attackBonus,
    thac0 = scale.base,
    level,
    weapons = [],
    spells = [],
  } = inTableScale(sheet, scale);
  const armour = scale.descending
    ? [`AC ${descendingAc}`, `THAC0 ${thac0}`]
    : [`AC ${ac}`, !!attackBonus && `${formatSigned(attackBonus)} to hit`];
  const numbers = [`${hp} hp`, ...armour, level !== undefined && `level ${level}`];
  return compact([...numbers, ...weapons.map(formatWeapon), ...spells.map(formatSpell)]).join(' · ');
}

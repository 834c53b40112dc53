import { omit } from 'es-toolkit';
import { castingsLeft } from '../actions/spells.js';
import { saveNeeded } from '../combatants/saves.js';
import type { SheetChanges } from '../commands/commands.js';
import { SAVE_KINDS, type SaveKind } from '../commands/fight.js';
import { descendingFrom } from '../rules/attack-rule.js';
import type { Combatant } from '../state/combat-state.js';
import type { Combat } from '../state/ruleset.js';

/** A combatant's sheet in the fields that an `edit` takes, without its conditions' bonuses. */
export type SheetView = SheetChanges & {
  /** What each kind of save must reach, whether the sheet gives that or the combatant's level does. */
  readonly savesNeeded: Readonly<Record<SaveKind, number>>;
};

/** Weapons and spells are shown with what is left of them, so that an edit which sends them back refills nothing. */
export function viewSheet(combat: Combat, one: Combatant): SheetView {
  const { sheet, hp, wielding, uses } = one;
  const base = descendingFrom(combat);
  const { ac, attackBonus } = sheet;
  const weapons = one.weapons.filter(
    (weapon, at) => weapon.uses === undefined || one.weapons.findIndex(({ id }) => id === weapon.id) === at,
  );
  return {
    ...omit(sheet, ['group', 'character', 'ac', 'attackBonus']),
    ...(base === undefined ? { ac, attackBonus } : { descendingAc: base - ac, thac0: base - attackBonus }),
    hp,
    wielding,
    weapons: weapons.map((weapon) =>
      weapon.uses === undefined ? weapon : { ...weapon, uses: uses.get(weapon.id) ?? 0 },
    ),
    spells: sheet.spells.map((spell) => ({
      ...spell,
      [spell.uses === undefined ? 'slots' : 'uses']: castingsLeft(one, spell),
    })),
    savesNeeded: Object.fromEntries(
      SAVE_KINDS.map((kind) => [kind, saveNeeded(combat, one, kind)]),
    ) as SheetView['savesNeeded'],
  };
}

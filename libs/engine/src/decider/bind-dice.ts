import type { AnyCommand, TableDice } from '../commands/commands.js';
import { isTableRoll, tableRoll } from '../dice/table-rolls.js';
import { reject } from '../rules/refusal.js';
import { idOf } from '../state/lookup.js';
import type { Combat, ExpectedRoll } from '../state/ruleset.js';
import { normalizeId, suggestName } from '../text/names.js';
import { respellKeys, sortedEntries } from './bind-ids.js';

/** Checks the rolls that a command brings, needed or not, and gives them under their proper names. */
export function bindDice(
  combat: Combat,
  { type, dice = {} }: AnyCommand,
  wanted: readonly ExpectedRoll[],
  isAbsent?: (id: string) => boolean,
): TableDice {
  const isUnused = (typed: string): boolean => !combat.names.has(normalizeId(typed)) && isAbsent?.(typed) === true;
  const byName = new Map(wanted.map((roll) => [normalizeId(roll.name), roll]));
  const rollNamed = (typed: string): ExpectedRoll => {
    const known = byName.get(normalizeId(typed));
    if (known) return known;
    if (isUnused(typed)) return { name: typed };
    const names = wanted
      .map(({ name }) => name)
      .filter((name) => !combat.combatants[combat.indexOf.get(name) ?? -1]?.hidden);
    return reject(`dice.${typed}`, `${type} has no roll "${typed}". ${suggestName(typed, names)}`);
  };
  const named = respellKeys(dice, 'dice', (typed) => rollNamed(typed).name);
  return Object.fromEntries(
    sortedEntries(named).map(([name, given]): [string, TableDice[string]] => {
      const { dice: thrown, byId } = rollNamed(name);
      if (!isTableRoll(given) && !byId) reject(`dice.${name}`, `The roll ${name} takes a number or a list of faces.`);
      if (thrown)
        for (const one of isTableRoll(given) ? [given] : sortedEntries(given).map(([, roll]) => roll))
          tableRoll(name, thrown, one);
      if (isTableRoll(given)) return [name, given];
      const path = `dice.${name}`;
      return [name, respellKeys(given, path, (id) => (isUnused(id) ? id : idOf(combat, id, `${path}.${id}`)))];
    }),
  );
}

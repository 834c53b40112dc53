import type { AnyCommand, TableDice } from '../commands/commands.js';
import { isTableRoll, tableRoll } from '../dice/table-rolls.js';
import { reject } from '../rules/rule.js';
import { idOf } from '../state/lookup.js';
import type { Combat, ExpectedRoll } from '../state/ruleset.js';
import { normalizeId, suggestName } from '../text/names.js';

/** The fields of any command that hold ids: one, a list, lists in a list, or the keys of a map. */
const ID_FIELDS = ['actor', 'actors', 'target', 'targets', 'saved', 'side', 'pools', 'bonus', 'penalty', 'modifier'];

/** A stored command comes back with its keys sorted, so nothing that is decided may depend on the order they were typed in. */
export const sortedEntries = <V>(map: Readonly<Record<string, V>>): [string, V][] =>
  Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1));

export function respellKeys<V>(
  map: Readonly<Record<string, V>>,
  path: string,
  respell: (key: string) => string,
): Record<string, V> {
  const respelled = new Map<string, V>();
  for (const [typed, value] of sortedEntries(map)) {
    const key = respell(typed);
    if (respelled.has(key)) reject(`${path}.${typed}`, `"${key}" is given twice in ${path}. Give it once.`);
    respelled.set(key, value);
  }
  return Object.fromEntries(respelled);
}

function respell(combat: Combat, value: unknown, path: string): unknown {
  if (typeof value === 'string') return idOf(combat, value, path);
  if (Array.isArray(value)) return value.map((item, at) => respell(combat, item, `${path}.${at}`));
  if (typeof value !== 'object' || value === null) return value;
  return respellKeys(value as Record<string, unknown>, path, (key) => idOf(combat, key, `${path}.${key}`));
}

/** The command with each id spelled as it was first given. */
export function bindIds<C extends AnyCommand>(combat: Combat, command: C): C {
  const bound = { ...command } as Record<string, unknown>;
  for (const field of ID_FIELDS) {
    const value = bound[field];
    if (value === undefined) continue;
    const mayBeNew = command.type === 'join' && typeof value === 'string';
    bound[field] = mayBeNew ? (combat.names.get(normalizeId(value)) ?? value) : respell(combat, value, field);
  }
  return bound as C;
}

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

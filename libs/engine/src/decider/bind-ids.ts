import type { AnyCommand } from '../commands/commands.js';
import { reject } from '../rules/refusal.js';
import { idOf } from '../state/lookup.js';
import type { Combat } from '../state/ruleset.js';
import { normalizeId } from '../text/names.js';

/** The fields of any command that hold ids: one, a list, lists in a list, or the keys of a map. */
const ID_FIELDS = [
  ...['actor', 'actors', 'target', 'targets', 'saved', 'by'],
  ...['side', 'winner', 'pools', 'bonus', 'penalty', 'modifier'],
];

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

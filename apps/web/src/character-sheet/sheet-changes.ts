/** Serialises a field so that `{ id: 'sword' }` equals `'sword'`, and an absent list equals an empty one. */
const comparable = (value: unknown): string =>
  JSON.stringify(value ?? [], (_, part: unknown) => (hasOnlyId(part) ? part.id : part));

function hasOnlyId(value: unknown): value is { id: unknown } {
  if (typeof value !== 'object' || value === null) return false;
  return 'id' in value && Object.values(value).filter((field) => field !== undefined).length === 1;
}

/** The form shows one field of each pair, and the sheet may hold the other. */
const SAME_NUMBER = [['attackBonus', 'thac0']];

/**
 * What an edit must send to turn one sheet into another: only the fields that changed, so that the chronicle mentions
 * only those, and the names of those that were emptied.
 */
export function sheetChanges(old: object, edited: object): { changes: object; clear: string[] } {
  const before = new Map<string, unknown>(Object.entries(old));
  const differing = Object.entries({ breath: undefined, ...edited }).filter(
    ([field, value]) => field !== 'id' && comparable(value) !== comparable(before.get(field)),
  );
  return {
    changes: Object.fromEntries(differing.filter(([, value]) => value !== undefined)),
    clear: differing.flatMap(([field, value]) =>
      value === undefined ? (SAME_NUMBER.find((pair) => pair.includes(field)) ?? field) : [],
    ),
  };
}

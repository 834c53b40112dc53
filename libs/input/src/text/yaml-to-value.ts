import { isAlias, isMap, isScalar, type ParsedNode } from 'yaml';
import { LIMITS } from '#engine';
import { isRecord, truncate } from '../validation/value-type.js';

export type Refuse = (offset: number, message: string, status?: 400 | 413) => never;

/** How many values and characters aliases may expand to. No text within the size limit has more without aliases. */
const MAX_EXPANDED_SIZE = 2 * LIMITS.requestBytes;

/** Turns a node into a plain value. An alias counts at its full size, so a "billion laughs" file is refused cheaply. */
export function yamlToValue(root: ParsedNode | null, refuse: Refuse): unknown {
  const anchors = new Map<string, { value: unknown; size: number }>();
  let expandedSize = 0;

  function convert(node: ParsedNode | null): unknown {
    if (!node) return null;
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor) return refuse(node.range[0], `No anchor &${truncate(node.source)} is complete before this alias.`);
      expandedSize += anchor.size;
      if (expandedSize > MAX_EXPANDED_SIZE)
        refuse(node.range[0], 'The aliases unfold to more than a script may hold.', 413);
      return anchor.value;
    }
    const before = expandedSize++;
    let value: unknown;
    if (isScalar(node)) {
      expandedSize += node.source.length;
      // An id such as 007 keeps its spelling; a field that wants a number reads it from the text.
      const exact = typeof node.value !== 'number' || String(node.value) === node.source;
      value = exact ? node.value : node.source;
    } else value = isMap(node) ? convertMap(node.items) : node.items.map(convert);
    if (node.anchor) anchors.set(node.anchor, { value, size: expandedSize - before });
    return value;
  }

  function convertMap(pairs: readonly { key: ParsedNode; value: ParsedNode | null }[]): unknown {
    const own = new Map<string, unknown>();
    const merged: object[] = [];
    for (const { key, value } of pairs) {
      const keyValue = convert(key);
      const name = isScalar(key) ? key.source : keyValue;
      if (typeof name !== 'string') return refuse(key.range[0], 'The name of a field must be text.');
      if (own.has(name)) refuse(key.range[0], `"${truncate(name)}" is given twice. Keep one.`);
      if (name !== '<<') own.set(name, convert(value));
      else
        for (const one of [convert(value)].flat())
          merged.push(isRecord(one) ? one : refuse(key.range[0], '<< takes an object.'));
    }
    return Object.fromEntries([...merged.reverse().flatMap((one) => Object.entries(one)), ...own]);
  }

  return convert(root);
}

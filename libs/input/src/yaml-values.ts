import { isAlias, isMap, isScalar, type ParsedNode } from 'yaml';
import { LIMITS } from '#engine';
import { isRecord, shortened } from './shape.js';

export type Refuse = (offset: number, message: string, status?: 400 | 413) => never;

/** How many values and characters aliases may unfold to. No text within the size limit has more without them. */
const MOST_UNFOLDED = 2 * LIMITS.requestBytes;

/** Turns nodes into plain values. An alias counts for all that it stands for, so a bomb is refused unexploded. */
export function plainValues(refuse: Refuse): (node: ParsedNode | null) => unknown {
  const anchors = new Map<string, { value: unknown; size: number }>();
  let unfolded = 0;

  function plain(node: ParsedNode | null): unknown {
    if (!node) return null;
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor) return refuse(node.range[0], `No anchor &${shortened(node.source)} is complete before this alias.`);
      unfolded += anchor.size;
      if (unfolded > MOST_UNFOLDED) refuse(node.range[0], 'The aliases unfold to more than a script may hold.', 413);
      return anchor.value;
    }
    const before = unfolded++;
    let value: unknown;
    if (isScalar(node)) {
      unfolded += node.source.length;
      // An id such as 007 keeps its spelling; a field that wants a number reads it from the text.
      const exact = typeof node.value !== 'number' || String(node.value) === node.source;
      value = exact ? node.value : node.source;
    } else value = isMap(node) ? fields(node.items) : node.items.map(plain);
    if (node.anchor) anchors.set(node.anchor, { value, size: unfolded - before });
    return value;
  }

  function fields(pairs: readonly { key: ParsedNode; value: ParsedNode | null }[]): unknown {
    const own = new Map<string, unknown>();
    const merged: unknown[] = [];
    for (const { key, value } of pairs) {
      const spelled = plain(key);
      const name = isScalar(key) ? key.source : spelled;
      if (typeof name !== 'string') return refuse(key.range[0], 'The name of a field must be text.');
      if (own.has(name)) refuse(key.range[0], `"${shortened(name)}" is given twice. Keep one.`);
      if (name !== '<<') own.set(name, plain(value));
      else
        for (const one of [plain(value)].flat())
          merged.push(isRecord(one) ? one : refuse(key.range[0], '<< takes an object.'));
    }
    return Object.fromEntries([...merged.reverse().flatMap((one) => Object.entries(one as object)), ...own]);
  }

  return plain;
}

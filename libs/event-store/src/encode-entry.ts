import { hash } from 'node:crypto';
import { configure } from 'safe-stable-stringify';
import type { StoredEntry } from './port.js';

export const sha256 = (text: string): string => hash('sha256', text);

const withSortedKeys = configure({ strict: true });

/** JSON writes half of a surrogate pair as an escape, and a whole pair as it is. */
const LONE_SURROGATE = /(?<!\\)(?:\\\\)*\\ud[89a-f]/;

/** A value as RFC 8785 JSON. It throws on what that cannot hold, such as NaN or a lone surrogate. */
export function canonical(value: unknown): string {
  const text = withSortedKeys(value) as string;
  if (text.includes('\\ud') && LONE_SURROGATE.test(text)) throw new Error('A text holds a lone surrogate');
  return text;
}

/** Writes an entry as RFC 8785 JSON and hashes that text. */
export function encodeEntry(entry: {
  readonly seq: number;
  readonly events: readonly { readonly type: string }[];
}): StoredEntry {
  const text = canonical(entry);
  return { seq: entry.seq, text, hash: sha256(text) };
}

/** Whether `text`, which parses to `entry`, is as `encodeEntry` writes it. Only then can every store give it back unchanged. */
export function isCanonical(text: string, entry: unknown): boolean {
  try {
    return canonical(entry) === text;
  } catch {
    return false;
  }
}

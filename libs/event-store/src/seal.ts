import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import type { Sealed } from './port.js';

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Writes an entry as RFC 8785 JSON and hashes that text. */
export function seal(entry: { readonly seq: number; readonly events: readonly { readonly type: string }[] }): Sealed {
  const text = canonicalize(entry) as string;
  return { seq: entry.seq, text, hash: sha256(text) };
}

/** Whether `text`, which parses to `entry`, is as `seal` writes it. Only then can every store give it back unchanged. */
export function isCanonical(text: string, entry: unknown): boolean {
  try {
    return canonicalize(entry) === text;
  } catch {
    return false;
  }
}

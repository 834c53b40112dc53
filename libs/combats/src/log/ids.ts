import { randomUUID } from 'node:crypto';
import { sha256 } from '#event-store';

const LENGTH = 12;

export const isId = (text: string): boolean => /^[0-9a-z]{12}$/.test(text);

/** A new id, random by default. The same `from` gives the same id, so a repeated request finds what it created. */
export const newId = (from: string = randomUUID()): string =>
  BigInt(`0x${sha256(from)}`)
    .toString(36)
    .slice(-LENGTH);

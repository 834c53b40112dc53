import { randomUUID } from 'node:crypto';
import { sha256 } from '#event-store';

const LENGTH = 12;

export const isId = (text: string): boolean => /^[0-9a-z]{12}$/.test(text);

/** A new id. One made `from` the same text is the same, which lets a repeated creation find the first. */
export const newId = (from: string = randomUUID()): string =>
  BigInt(`0x${sha256(from)}`)
    .toString(36)
    .slice(-LENGTH);

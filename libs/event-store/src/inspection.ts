import { sha256 } from './encode-entry.js';
import type { PositionedEntry } from './port.js';

/** Follows a store's entries in order, and finds the first in each stream that is missing or does not match its hash. */
export class Inspection {
  /** A sentence for each damaged stream. */
  readonly damage: string[] = [];
  /** Null from the damage on. */
  private readonly nextSeq = new Map<string, number | null>();

  get streams(): number {
    return this.nextSeq.size;
  }

  /** Whether this entry, and every one before it in its stream, is sound. */
  passes({ stream, seq, text, hash }: PositionedEntry): boolean {
    const expected = this.nextSeq.get(stream);
    if (expected === null) return false;
    const fault = seq !== (expected ?? 0) ? 'is missing' : sha256(text) !== hash && 'does not match its hash';
    if (fault) this.damage.push(`Entry ${expected ?? 0} of ${stream} ${fault}.`);
    this.nextSeq.set(stream, fault ? null : seq + 1);
    return !fault;
  }
}

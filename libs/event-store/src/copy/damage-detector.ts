import { sha256 } from '../encode-entry.js';
import type { PositionedEntry } from '../port.js';

/** Follows a store's entries in order, and finds the first in each stream that is missing or does not match its hash. */
export class DamageDetector {
  /** A sentence for each damaged stream. */
  readonly damage: string[] = [];
  /** For each stream, the `seq` that should come next, or null once the stream is known to be damaged. */
  private readonly nextSeq = new Map<string, number | null>();

  get streams(): number {
    return this.nextSeq.size;
  }

  /** Takes the next page of the store, and returns the entries that lie before any damage in their streams. */
  intactOf(page: readonly PositionedEntry[]): PositionedEntry[] {
    const intact: PositionedEntry[] = [];
    for (const entry of page) {
      const { stream, seq, text, hash } = entry;
      const expected = this.nextSeq.get(stream);
      if (expected === null) continue;
      const fault = seq !== (expected ?? 0) ? 'is missing' : sha256(text) !== hash && 'does not match its hash';
      if (fault) this.damage.push(`Entry ${expected ?? 0} of ${stream} ${fault}.`);
      else intact.push(entry);
      this.nextSeq.set(stream, fault ? null : seq + 1);
    }
    return intact;
  }
}

export type TallyEntries = readonly (readonly [string, readonly number[]])[];

/** Ids and names hold no control character, so a tab can separate them in a key. */
export const joinKey = (...parts: readonly (string | undefined)[]): string => parts.join('\t');

export const splitKey = (key: string): string[] => key.split('\t');

/** Lists of sums, by key. They are whole numbers, so that what was added can be taken away without a trace. */
export class Tally {
  private readonly sums = new Map<string, number[]>();

  constructor(cells: Iterable<TallyEntries[number]> = []) {
    for (const [key, sums] of cells) this.sums.set(key, [...sums]);
  }

  add(key: string, amounts: readonly number[], sign = 1): void {
    const sums = this.sumsAt(key, amounts.length);
    amounts.forEach((amount, index) => (sums[index] = (sums[index] ?? 0) + sign * amount));
  }

  /** The sums under a key, to add to in place. */
  sumsAt(key: string, length: number): number[] {
    let sums = this.sums.get(key);
    if (!sums) this.sums.set(key, (sums = new Array<number>(length).fill(0)));
    return sums;
  }

  subtract(other: Tally): this {
    for (const [key, sums] of other.sums) this.add(key, sums, -1);
    return this;
  }

  copy(): Tally {
    return new Tally(this.sums);
  }

  /** The entries whose sums are not all zero. */
  cells(): TallyEntries {
    return [...this.sums].filter(([, sums]) => sums.some((sum) => sum !== 0));
  }
}

export type Cells = readonly (readonly [string, readonly number[]])[];

/** Ids and names hold no control character, so a tab can part them in a key. */
export const keyOf = (...parts: readonly (string | undefined)[]): string => parts.join('\t');

export const partsOf = (key: string): string[] => key.split('\t');

/** Lists of sums, by key. They are whole numbers, so that what was added can be taken away without a trace. */
export class Tally {
  private readonly sums = new Map<string, number[]>();

  constructor(cells: Iterable<Cells[number]> = []) {
    for (const [key, sums] of cells) this.sums.set(key, [...sums]);
  }

  add(key: string, amounts: readonly number[], sign = 1): void {
    const sums = this.at(key, amounts.length);
    amounts.forEach((amount, index) => (sums[index] = (sums[index] ?? 0) + sign * amount));
  }

  /** The sums under a key, to add to in place. */
  at(key: string, length: number): number[] {
    let sums = this.sums.get(key);
    if (!sums) this.sums.set(key, (sums = new Array<number>(length).fill(0)));
    return sums;
  }

  /** Takes another away from this one. */
  less(other: Tally): this {
    for (const [key, sums] of other.sums) this.add(key, sums, -1);
    return this;
  }

  copy(): Tally {
    return new Tally(this.sums);
  }

  /** Those that are not all zero. */
  cells(): Cells {
    return [...this.sums].filter(([, sums]) => sums.some((sum) => sum !== 0));
  }
}

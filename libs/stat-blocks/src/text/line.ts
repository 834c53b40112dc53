export interface Line {
  /** From 1, in the pasted text. */
  readonly number: number;
  readonly text: string;
  readonly heading?: boolean;
}

/** What is wrong with one entry. Every kind but `newer` means that the log was damaged or altered. */
export interface Flaw {
  readonly seq: number;
  readonly line?: number;
  readonly kind: 'unreadable' | 'hash' | 'chain' | 'head' | 'dice' | 'outcome' | 'newer';
  readonly detail: string;
}

/** A flaw as a check reports it, before `flawAt` adds where it is. */
export type Finding = Pick<Flaw, 'kind' | 'detail'>;

export const finding = (kind: Flaw['kind'], detail: string): Finding => ({ kind, detail });

export function flawAt(seq: number, line: number | undefined, { kind, detail }: Finding): Flaw {
  if (line === undefined) return { seq, kind, detail: `Entry ${seq}: ${detail}` };
  return { seq, line, kind, detail: `Line ${line} (entry ${seq}): ${detail}` };
}

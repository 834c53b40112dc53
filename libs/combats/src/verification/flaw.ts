export type FlawKind = 'unreadable' | 'hash' | 'chain' | 'head' | 'dice' | 'outcome' | 'newer' | 'rulesChanged';

/** What is wrong with one entry. Every kind but `rulesChanged` and `newer` means that the log was damaged or altered. */
export interface Flaw {
  readonly seq: number;
  readonly line?: number;
  readonly kind: FlawKind;
  readonly detail: string;
}

export type Finding = Pick<Flaw, 'kind' | 'detail'>;

export const finding = (kind: FlawKind, detail: string): Finding => ({ kind, detail });

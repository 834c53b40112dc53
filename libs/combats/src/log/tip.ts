import type { Entry } from '#engine';

/** What the next entry of a log has to carry on from. */
export interface Tip {
  readonly seq: number;
  readonly head: string | null;
  /** Of the next server die. */
  readonly counter: number;
  /** The seed behind the server's dice, if there is one. */
  readonly seed?: string;
  /** The hash of the standing secret, and the label under which the combat's key gives that secret. */
  readonly commitment?: { readonly hash: string; readonly label: string };
}

export const EMPTY: Tip = { seq: -1, head: null, counter: 0 };

export const labelOfCommit = (seq: number): string => `${seq}`;

export const labelOfNext = (seq: number): string => `${seq}+`;

export function tipAfter(tip: Tip, entry: Entry, head: string): Tip {
  const { seq, command, commit, reveal, draws, forkOf } = entry;
  const committed = commit === undefined ? tip.commitment : { hash: commit, label: labelOfCommit(seq) };
  return {
    seq,
    head,
    counter: tip.counter + (draws?.length ?? 0),
    seed: command.type === 'create' && !forkOf ? command.seed : tip.seed,
    commitment: reveal ? { hash: reveal.next, label: labelOfNext(seq) } : committed,
  };
}

/** A secret is revealed when the combat ends, and again whenever a correction rolls after that. */
export const mustReveal = (wasEnded: boolean, isEnded: boolean, { draws }: Pick<Entry, 'draws'>): boolean =>
  isEnded && (!wasEnded || draws !== undefined);

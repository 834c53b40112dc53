import type { Entry } from '#engine';

/** Where the server's dice stand after some entry of a log. */
export interface DiceState {
  /** The number of the next die that the server rolls. */
  readonly counter: number;
  /** The seed behind the server's dice, if the combat has one. */
  readonly seed?: string;
  /** The hash of the current secret, and the label under which the combat's key gives that secret. */
  readonly commitment?: { readonly hash: string; readonly label: string };
}

export const INITIAL_DICE_STATE: DiceState = { counter: 0 };

/** The label of the secret that entry `seq` commits to in its `commit`. */
export const labelOfCommit = (seq: number): string => `${seq}`;

/** The label of the secret that entry `seq` commits to in its `reveal.next`. */
export const labelOfNext = (seq: number): string => `${seq}+`;

export function diceStateAfter(
  before: DiceState,
  { seq, command, commit, reveal, draws, spent = 0, forkOf }: Entry,
): DiceState {
  let { commitment } = before;
  if (reveal) commitment = { hash: reveal.next, label: labelOfNext(seq) };
  else if (commit !== undefined) commitment = { hash: commit, label: labelOfCommit(seq) };
  return {
    counter: before.counter + spent + (draws?.length ?? 0),
    seed: command.type === 'create' && !forkOf ? command.seed : before.seed,
    commitment,
  };
}

/** A secret is revealed when the combat ends, and again whenever a correction rolls after that. */
export const mustReveal = (wasEnded: boolean, isEnded: boolean, { draws }: Pick<Entry, 'draws'>): boolean =>
  isEnded && (!wasEnded || draws !== undefined);

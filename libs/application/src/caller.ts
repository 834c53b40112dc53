import type { Author } from '#engine';

/** Who is asking. */
export interface Caller {
  /** As the log names them. */
  readonly author: Author;
}

export const REFEREE: Caller = { author: { role: 'referee' } };

import type { Pace } from '../pacer.js';
import type { LazyReplay } from './replay-query.js';

const PIECE_LENGTH = 32 * 1024;

/** The JSON of a replay, in parts. */
export function* replayJson({ entries, corrections, after, ...opening }: LazyReplay): Generator<string> {
  yield `${JSON.stringify(opening).slice(0, -1)},"entries":[`;
  yield* items(entries);
  yield '],"corrections":[';
  yield* items(corrections);
  yield `],"after":${JSON.stringify(after)}}`;
}

function* items(values: Iterable<object>): Generator<string> {
  let separator = '';
  for (const value of values) {
    yield separator + JSON.stringify(value);
    separator = ',';
  }
}

/** Joins many small parts of a text into pieces that are worth sending, and lets other requests in meanwhile. */
export async function* inPieces(parts: Iterable<string>, pace: Pace): AsyncGenerator<string> {
  let piece = '';
  for (const part of parts) {
    piece += part;
    if (piece.length >= PIECE_LENGTH) {
      yield piece;
      piece = '';
    }
    const pause = pace();
    if (pause) await pause;
  }
  yield piece;
}

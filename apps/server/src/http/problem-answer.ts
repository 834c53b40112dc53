import { STATUS_CODES } from 'node:http';
import { AppendTooLarge, StoreUnavailable, UnknownPosition, VersionConflict } from '#event-store';
import { Problem, type ProblemExtras } from '#input';

/** An error as RFC 9457 writes it. */
export interface ProblemAnswer extends ProblemExtras {
  readonly type: 'about:blank';
  readonly title: string;
  readonly status: number;
  readonly detail: string;
}

export const problemAnswer = (status: number, detail: string, extras: ProblemExtras = {}): ProblemAnswer => ({
  type: 'about:blank',
  title: STATUS_CODES[status] ?? 'Error',
  status,
  detail,
  ...(status === 400 && { errors: [{ path: '', message: detail }] }),
  ...extras,
});

/** The answer to an error that the product foresees; none to a bug. */
export function foreseen(error: unknown): ProblemAnswer | undefined {
  if (error instanceof Problem) return problemAnswer(error.status, error.message, error.extras);
  if (error instanceof StoreUnavailable) return problemAnswer(503, error.message);
  if (error instanceof AppendTooLarge) return problemAnswer(413, error.message);
  if (error instanceof UnknownPosition) return problemAnswer(400, error.message);
  if (error instanceof VersionConflict) return problemAnswer(409, 'Someone else wrote at the same moment. Try again.');
  return undefined;
}

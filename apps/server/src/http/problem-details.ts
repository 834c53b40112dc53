import { STATUS_CODES } from 'node:http';
import { AppendTooLarge, StoreUnavailable, StreamDamaged, UnknownPosition, VersionConflict } from '#event-store';
import { Problem, type ProblemExtras } from '#input';

/** An error as RFC 9457 writes it. */
export interface ProblemDetails extends ProblemExtras {
  readonly type: 'about:blank';
  readonly title: string;
  readonly status: number;
  readonly detail: string;
}

export const problemDetails = (status: number, detail: string, extras: ProblemExtras = {}): ProblemDetails => ({
  type: 'about:blank',
  title: STATUS_CODES[status] ?? 'Error',
  status,
  detail,
  ...(status === 400 && { errors: [{ path: '', message: detail }] }),
  ...extras,
});

/** Describes an expected error. Any other error is a bug, and gives `undefined`. */
export function toProblemDetails(error: unknown): ProblemDetails | undefined {
  if (error instanceof Problem) return problemDetails(error.status, error.message, error.extras);
  if (error instanceof StoreUnavailable) return problemDetails(503, error.message);
  if (error instanceof StreamDamaged) return problemDetails(409, error.message);
  if (error instanceof AppendTooLarge) return problemDetails(413, error.message);
  if (error instanceof UnknownPosition) return problemDetails(400, error.message);
  if (error instanceof VersionConflict) return problemDetails(409, 'Someone else wrote at the same moment. Try again.');
  return undefined;
}

import { AppendTooLarge, StoreUnavailable, VersionConflict } from '#event-store';
import { Problem } from '#input';

const STORE_ERRORS = [StoreUnavailable, AppendTooLarge, VersionConflict];

/** An expected error as plain data. An error that is thrown from one thread to another loses its class. */
export type SentError = Pick<Problem, 'status' | 'message' | 'extras'> | { storeError: number; message: string };

/** Rethrows an error that is not an expected one. */
export function packError(error: unknown): SentError {
  if (error instanceof Problem) return { status: error.status, message: error.message, extras: error.extras };
  const storeError = STORE_ERRORS.findIndex((kind) => error instanceof kind);
  if (storeError < 0) throw error;
  return { storeError, message: (error as Error).message };
}

export const unpackError = (sent: SentError): Error =>
  'status' in sent
    ? new Problem(sent.status, sent.message, sent.extras)
    : new STORE_ERRORS[sent.storeError]!(sent.message);

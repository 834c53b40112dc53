import {
  AccessDeniedError,
  MaxAppendSizeExceededError,
  StreamDeletedError,
  WrongExpectedVersionError,
} from '@eventstore/db-client';
import { AppendTooLarge, StoreUnavailable, VersionConflict } from '../port.js';

const INVALID_ARGUMENT = 3;

/** Whether the server answered with a refusal, so that the call did nothing and would be refused again. */
export const isRefusal = (error: unknown): boolean =>
  error instanceof WrongExpectedVersionError ||
  error instanceof MaxAppendSizeExceededError ||
  error instanceof AccessDeniedError ||
  error instanceof StreamDeletedError ||
  isInvalidArgument(error);

export const isInvalidArgument = (error: unknown): boolean => (error as { code?: number }).code === INVALID_ARGUMENT;

/** The client's error in the port's terms. */
export function translate(error: unknown): Error {
  if (error instanceof WrongExpectedVersionError) {
    return new VersionConflict(`Another writer has added to ${error.streamName}.`);
  }
  if (error instanceof MaxAppendSizeExceededError) {
    return new AppendTooLarge('EventStoreDB refused this much at once. Set its MaxAppendSize to 1 MiB or more.');
  }
  if (error instanceof AccessDeniedError) {
    return new StoreUnavailable('EventStoreDB refused the login. Check its password, and that it may read $all.');
  }
  if (error instanceof StreamDeletedError) {
    return new StoreUnavailable(`The stream ${error.streamName} was deleted from EventStoreDB.`);
  }
  return new StoreUnavailable(`EventStoreDB cannot be reached: ${(error as Error).message}`);
}

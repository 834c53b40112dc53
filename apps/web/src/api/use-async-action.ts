import { useRef, useState } from 'preact/hooks';
import { ApiError, toApiError } from './http-client.js';

export interface AsyncAction {
  readonly busy: boolean;
  readonly error?: ApiError;
  readonly run: (work: () => Promise<unknown>) => void;
  /** Forgets the error, once the user has changed what it was about. */
  readonly dismiss: () => void;
}

/** Runs a user's action and keeps its error. While one runs, further calls are ignored. */
export function useAsyncAction(): AsyncAction {
  const [{ busy, error }, setStatus] = useState<Pick<AsyncAction, 'busy' | 'error'>>({ busy: false });
  const running = useRef(false);
  const finish = (error?: ApiError): void => {
    running.current = false;
    setStatus({ busy: false, error });
  };
  const run: AsyncAction['run'] = (work) => {
    if (running.current) return;
    running.current = true;
    setStatus({ busy: true });
    work().then(
      () => finish(),
      (error) => finish(toApiError(error)),
    );
  };
  return { busy, error, run, dismiss: () => setStatus({ busy: running.current }) };
}

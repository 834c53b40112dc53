import { useState } from 'preact/hooks';
import { ApiError, toApiError } from './http-client.js';

export interface AsyncAction {
  readonly busy: boolean;
  readonly error?: ApiError;
  readonly run: (work: () => Promise<unknown>) => void;
}

/** Runs a user's action and keeps its error. While one runs, further calls are ignored. */
export function useAsyncAction(): AsyncAction {
  const [{ busy, error }, setStatus] = useState<Omit<AsyncAction, 'run'>>({ busy: false });
  const run: AsyncAction['run'] = (work) => {
    if (busy) return;
    setStatus({ busy: true });
    work().then(
      () => setStatus({ busy: false }),
      (error) => setStatus({ busy: false, error: toApiError(error) }),
    );
  };
  return { busy, error, run };
}

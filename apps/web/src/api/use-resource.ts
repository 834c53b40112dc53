import { useLayoutEffect, useState } from 'preact/hooks';
import { ApiError, getJson, toApiError } from './http-client.js';

export interface Resource<T> {
  readonly value?: T;
  readonly error?: ApiError;
  /** Whether a load is under way. Until it ends, `value` is the result of the previous one. */
  readonly stale: boolean;
}

/** Runs `load` whenever `key` changes. Nothing is loaded while `key` is undefined. */
export function useAsync<T>(key: string | undefined, load: (signal: AbortSignal) => Promise<T>): Resource<T> {
  const [result, setResult] = useState<{ key?: string; value?: T; error?: ApiError }>({});
  // An ordinary effect would wait for the next paint before it starts to load.
  useLayoutEffect(() => {
    if (key === undefined) return;
    const controller = new AbortController();
    load(controller.signal).then(
      (value) => controller.signal.aborted || setResult({ key, value }),
      (error) => controller.signal.aborted || setResult({ key, error: toApiError(error) }),
    );
    return () => controller.abort();
  }, [key]);
  return key === undefined ? { stale: false } : { value: result.value, error: result.error, stale: result.key !== key };
}

/** GETs a URL, and does so again when the URL or `version` changes. */
export const useResource = <T>(url: string | undefined, version: number = 0): Resource<T> =>
  useAsync(url && `${version} ${url}`, (signal) => getJson<T>(url ?? '', signal));

/** A counter and the function that raises it. As a `version` it forces a reload, and as a `key` a remount. */
export function useCounter(): [number, () => void] {
  const [count, setCount] = useState(0);
  return [count, () => setCount((previous) => previous + 1)];
}

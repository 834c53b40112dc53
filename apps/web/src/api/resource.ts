import { useEffect, useState } from 'preact/hooks';
import { get, type Trouble, troubleOf } from './client.js';

export interface Resource<T> {
  readonly value?: T;
  readonly trouble?: Trouble;
  /** `value` answers an earlier question, and the new answer is on its way. */
  readonly stale: boolean;
}

/** Loads something anew whenever `key` changes, and keeps the last answer on show meanwhile. */
export function useLoaded<T>(key: string | undefined, load: (signal: AbortSignal) => Promise<T>): Resource<T> {
  const [got, setGot] = useState<{ key?: string; value?: T; trouble?: Trouble }>({});
  useEffect(() => {
    if (key === undefined) return;
    const control = new AbortController();
    load(control.signal).then(
      (value) => control.signal.aborted || setGot({ key, value }),
      (error) => control.signal.aborted || setGot({ key, trouble: troubleOf(error) }),
    );
    return () => control.abort();
  }, [key]);
  return key === undefined ? { stale: false } : { value: got.value, trouble: got.trouble, stale: got.key !== key };
}

/** A GET, made again when its path or `version` changes. */
export const useResource = <T>(to: string | undefined, version: number = 0): Resource<T> =>
  useLoaded(to && `${version} ${to}`, (signal) => get<T>(to ?? '', signal));

export interface Task {
  readonly busy: boolean;
  readonly trouble?: Trouble;
  readonly run: (work: () => Promise<unknown>) => void;
}

/** Something that a button starts: one at a time, with its failure kept for showing. */
export function useTask(): Task {
  const [{ busy, trouble }, set] = useState<Omit<Task, 'run'>>({ busy: false });
  const run: Task['run'] = (work) => {
    if (busy) return;
    set({ busy: true });
    work().then(
      () => set({ busy: false }),
      (error) => set({ busy: false, trouble: troubleOf(error) }),
    );
  };
  return { busy, trouble, run };
}

/** A number to pass to `useResource`, and the way to have it load again. */
export function useVersion(): [number, () => void] {
  const [version, setVersion] = useState(0);
  return [version, () => setVersion((now) => now + 1)];
}

import { useEffect, useRef, useState } from 'preact/hooks';
import { get, path, type Trouble, troubleOf } from '../api/client.js';
import { follow } from '../api/feed.js';
import type { State } from '../api/shapes.js';

export interface LiveCombat {
  readonly state?: State;
  readonly trouble?: Trouble;
  readonly live: boolean;
  /** Takes the state that came with an answer. */
  readonly accept: (state: State) => void;
}

/** A hidden tab gives up its feed, since a browser has only six connections to a server for all its tabs. */
function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const look = (): void => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, []);
  return visible;
}

/** The state of a combat, kept up to date by its feed. */
export function useCombat(id: string): LiveCombat {
  const [state, setState] = useState<State>();
  const [trouble, setTrouble] = useState<Trouble>();
  const [live, setLive] = useState(true);
  const shown = useRef(-1);
  const visible = useVisible();

  const accept = (next: State): void => {
    if (next.seq < shown.current) return;
    shown.current = next.seq;
    setState(next);
    setTrouble(undefined);
  };

  useEffect(() => {
    if (!visible && shown.current >= 0) return;
    const control = new AbortController();
    const { signal } = control;
    const fail = (error: unknown): void => void (signal.aborted || setTrouble(troubleOf(error)));
    const load = async (): Promise<void> => accept(await get<State>(path`/combats/${id}`, signal));
    let loading = load();
    const entry = (seq: number): void => {
      loading = loading.then(() => (seq > shown.current ? load() : undefined)).catch(fail);
    };
    loading
      .then(() =>
        visible ? follow(path`/combats/${id}/live`, shown.current, { entry, connected: setLive }, signal) : undefined,
      )
      .catch(fail);
    return () => control.abort();
  }, [id, visible]);

  return { state, trouble, live, accept };
}

import { useEffect, useRef, useState } from 'preact/hooks';
import { ApiError, getJson, path, toApiError } from '../api/http-client.js';
import { followFeed } from '../api/live-feed.js';
import type { CombatState } from '../api/types.js';
import { useEventListener } from '../utils/use-event-listener.js';

export interface LiveCombat {
  readonly state?: CombatState;
  readonly error?: ApiError;
  readonly live: boolean;
  /** Shows a state that came in a response, unless a newer one is already shown. */
  readonly onState: (state: CombatState) => void;
}

/** The state of a combat, which is reloaded whenever the live feed reports a new entry. A player follows it `evenHidden`, to hear of their turn. */
export function useLiveCombat(id: string, evenHidden = false): LiveCombat {
  const [state, setState] = useState<CombatState>();
  const [error, setError] = useState<ApiError>();
  const [live, setLive] = useState(true);
  const shownSeq = useRef(-1);
  // A hidden tab closes its feed, because a browser allows only six connections to a server across all its tabs.
  const [visible, setVisible] = useState(evenHidden || !document.hidden);
  useEventListener(document, 'visibilitychange', () => setVisible(evenHidden || !document.hidden));

  const onState = (next: CombatState): void => {
    if (next.seq < shownSeq.current) return;
    shownSeq.current = next.seq;
    setState(next);
    setError(undefined);
  };

  useEffect(() => {
    if (!visible && shownSeq.current >= 0) return;
    const controller = new AbortController();
    const { signal } = controller;
    const fail = (error: unknown): void => {
      if (!signal.aborted) setError(toApiError(error));
    };
    const load = async (): Promise<void> => onState(await getJson<CombatState>(path`/combats/${id}`, signal));
    let loading = load();
    const onEntry = (seq: number): void => {
      loading = loading.then(() => (seq > shownSeq.current ? load() : undefined)).catch(fail);
    };
    const listener = { onEntry, onConnectionChange: setLive };
    const follow = (): Promise<void> => followFeed(path`/combats/${id}/live`, shownSeq.current, listener, signal);
    (visible ? loading.then(follow) : loading).catch(fail);
    return () => controller.abort();
  }, [id, visible]);

  return { state, error, live, onState };
}

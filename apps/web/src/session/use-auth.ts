import { useEffect, useState } from 'preact/hooks';
import { connectionEvents, getJson } from '../api/http-client.js';
import {
  announceSignOut,
  currentToken,
  forgetToken,
  onSignOutElsewhere,
  rememberToken,
  setTabToken,
  takeTokenFromUrl,
} from '../api/token-storage.js';
import type { CurrentUser, RulesetView } from '../api/types.js';
import { useAsync } from '../api/use-resource.js';
import { discardDrafts } from '../drafts/draft-storage.js';
import { useEventListener } from '../utils/use-event-listener.js';
import type { Session } from './session-context.js';

const INVALID_LINK = 'This link is not valid, or is no longer. Ask the referee for a new one.';

export interface Auth {
  readonly session?: Session;
  readonly loading: boolean;
  /** Why the last token did not work. */
  readonly error?: { readonly message: string };
  readonly signIn: (token: string) => void;
  readonly signOut: () => void;
}

async function loadSession(token: string, signal: AbortSignal): Promise<Session> {
  const [me, { rulesets }] = await Promise.all([
    getJson<CurrentUser>('/me', signal),
    getJson<{ rulesets: RulesetView[] }>('/rulesets', signal),
  ]);
  rememberToken(token, me.role);
  return { me, rulesets, isReferee: me.role === 'referee' };
}

/** Signs in with the token in the URL or in storage, and signs out when the server rejects it. */
export function useAuth(): Auth {
  const [token, setToken] = useState(() => {
    takeTokenFromUrl();
    return currentToken();
  });
  const [rejection, setRejection] = useState<Auth['error']>();
  const { value, error, stale } = useAsync(token || undefined, (signal) => loadSession(token ?? '', signal));
  const signIn = (next: string): void => {
    setTabToken(next);
    setRejection(undefined);
    setToken(next);
  };
  const signOutHere = (): void => {
    forgetToken();
    discardDrafts();
    setToken(null);
  };
  const signOut = (): void => {
    announceSignOut();
    signOutHere();
  };
  useEffect(() => onSignOutElsewhere(signOutHere), []);
  useEventListener(window, 'hashchange', () => {
    if (takeTokenFromUrl()) location.reload();
  });
  useEventListener(connectionEvents, 'unauthorized', () => {
    signOutHere();
    setRejection({ message: INVALID_LINK });
  });
  return { session: stale ? undefined : value, loading: stale, error: rejection ?? error, signIn, signOut };
}

import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { get, line } from '../api/client.js';
import { useLoaded } from '../api/resource.js';
import type { Me, RulesetView } from '../api/shapes.js';
import { currentToken, forgetToken, holdToken, rememberToken, takeTokenFromAddress } from '../api/token.js';

export interface Session {
  readonly me: Me;
  readonly isReferee: boolean;
  readonly rulesets: readonly RulesetView[];
}

export const SessionContext = createContext<Session>({ me: { role: 'spectator' }, isReferee: false, rulesets: [] });

export const useSession = (): Session => useContext(SessionContext);

export const useRuleset = (id: string): RulesetView | undefined => useSession().rulesets.find((one) => one.id === id);

async function openSession(token: string, signal: AbortSignal): Promise<Session> {
  const [me, { rulesets }] = await Promise.all([
    get<Me>('/me', signal),
    get<{ rulesets: RulesetView[] }>('/rulesets', signal),
  ]);
  rememberToken(token, me.role);
  return { me, rulesets, isReferee: me.role === 'referee' };
}

export interface Door {
  readonly session?: Session;
  readonly opening: boolean;
  /** Why the last token did not work. */
  readonly refusal?: string;
  readonly enter: (token: string) => void;
  readonly leave: () => void;
}

export function useDoor(): Door {
  const [token, setToken] = useState(() => (takeTokenFromAddress(), currentToken()));
  const [refusal, setRefusal] = useState<string>();
  const { value, trouble, stale } = useLoaded(token || undefined, (signal) => openSession(token ?? '', signal));
  const leave = (): void => (forgetToken(), setToken(null));
  const enter = (next: string): void => (holdToken(next), setRefusal(undefined), setToken(next));

  useEffect(() => {
    const arrive = (): void => void (takeTokenFromAddress() && location.reload());
    const turnAway = (): void => (
      leave(),
      setRefusal('This link is not valid, or is no longer. Ask the referee for a new one.')
    );
    addEventListener('hashchange', arrive);
    line.addEventListener('unauthorized', turnAway);
    return () => (removeEventListener('hashchange', arrive), line.removeEventListener('unauthorized', turnAway));
  }, []);

  return { session: stale ? undefined : value, opening: stale, refusal: refusal ?? trouble?.message, enter, leave };
}

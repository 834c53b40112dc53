import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CurrentUser, RulesetView } from '../api/types.js';

export interface Session {
  readonly me: CurrentUser;
  readonly isReferee: boolean;
  readonly rulesets: readonly RulesetView[];
}

export const SessionContext = createContext<Session>({ me: { role: 'spectator' }, isReferee: false, rulesets: [] });

export const useSession = (): Session => useContext(SessionContext);

export const useRuleset = (id: string): RulesetView | undefined =>
  useSession().rulesets.find((ruleset) => ruleset.id === id);

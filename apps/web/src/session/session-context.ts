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

/** The ruleset that the open combat's own document makes. */
export const CombatRulesetContext = createContext<RulesetView | undefined>(undefined);

/** The ruleset with this id: on a combat's pages its own, and elsewhere a shipped one. */
export function useRuleset(id: string): RulesetView | undefined {
  return [useContext(CombatRulesetContext), ...useSession().rulesets].find((ruleset) => ruleset?.id === id);
}

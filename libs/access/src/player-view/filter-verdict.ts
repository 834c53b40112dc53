import type { Verdict } from '#combats';
import type { IdentifiedCaller } from '../permissions/link.js';

/** A flaw's detail may quote the entry, so a player learns only where it is and of what kind. */
export function filterVerdict({ link }: IdentifiedCaller, verdict: Verdict): Verdict {
  if (!link) return verdict;
  const problems = verdict.problems.map(({ seq, kind, detail }) => ({
    seq,
    kind,
    detail:
      kind === 'head' ? detail : `Entry ${seq} does not pass the check "${kind}". The referee's verify says more.`,
  }));
  return { ...verdict, problems };
}

import type { JSX } from 'preact';
import { path } from '../api/http-client.js';
import type { CombatState, Verdict } from '../api/types.js';
import { useResource } from '../api/use-resource.js';
import { ErrorAlert } from '../ui/index.js';
import { pluralize } from '../utils/format.js';

/** Shows whether the log passes `verify`, and its head hash. */
export function VerificationBadge({ state }: { state: CombatState }): JSX.Element {
  const { value: verdict, error, stale } = useResource<Verdict>(path`/combats/${state.id}/verify`, state.seq);
  if (!verdict || stale) return error ? <ErrorAlert error={error} /> : <span class="muted">Checking the log…</span>;
  const { ok, head, entries, problems, dice, rules, notes } = verdict;
  return (
    <details class={ok ? 'verification passed' : 'verification failed'} open={!ok}>
      <summary>
        <b>{ok ? 'Log verified' : 'Log fails its check'}</b> <code>{head?.slice(0, 12)}</code>{' '}
        {rules?.note && <span class="tag highlight">rules differ</span>}
      </summary>
      <p>
        Head of {pluralize(entries, 'entry', 'entries')}: <code>{head}</code>
      </p>
      {dice.checked > 0 && <p>{pluralize(dice.checked, 'server die', 'server dice')} checked against the secret.</p>}
      {[...problems.map(({ detail }) => detail), ...notes].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </details>
  );
}

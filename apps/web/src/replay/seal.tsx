import type { JSX } from 'preact';
import { path } from '../api/client.js';
import { useResource } from '../api/resource.js';
import type { State, Verdict } from '../api/shapes.js';
import { Alert } from '../ui/page.js';
import { counted } from '../ui/words.js';

/** Whether the log is as it was written, and the hash to note down. */
export function Seal({ state }: { state: State }): JSX.Element {
  const { value: verdict, trouble, stale } = useResource<Verdict>(path`/combats/${state.id}/verify`, state.seq);
  if (!verdict || stale) return trouble ? <Alert trouble={trouble} /> : <span class="muted">Checking the log…</span>;
  const { ok, head, entries, problems, dice, notes } = verdict;
  return (
    <details class={ok ? 'seal sound' : 'seal broken'} open={!ok}>
      <summary>
        <b>{ok ? 'Log verified' : 'Log fails its check'}</b> <code>{head?.slice(0, 12)}</code>
      </summary>
      <p>
        Head of {counted(entries, 'entry', 'entries')}: <code>{head}</code>
      </p>
      {dice.checked > 0 && <p>{counted(dice.checked, 'server die', 'server dice')} checked against the secret.</p>}
      {[...problems.map(({ detail }) => detail), ...notes].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </details>
  );
}

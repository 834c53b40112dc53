import type { JSX } from 'preact';
import { requestJson } from '../api/http-client.js';
import type { CombatState } from '../api/types.js';
import { useAsync } from '../api/use-resource.js';
import { sideColorClass } from '../combatants/side-colors.js';
import { ErrorAlert } from '../ui/index.js';
import { displayName, formatPercent } from '../utils/format.js';

const RUNS = 500;

interface Simulation {
  readonly runs: number;
  readonly wins: Readonly<Record<string, number>>;
}

/** Shows each side's chance of winning from this state, by simulating the rest of the fight on the server. */
export function WinOdds({ state }: { state: CombatState }): JSX.Element {
  const body = { combat: state.id, runs: RUNS };
  const { value, error, stale } = useAsync(`${state.id} ${state.seq}`, (signal) =>
    requestJson<Simulation>('POST', '/simulations', { body, signal }),
  );
  if (!value) return error ? <ErrorAlert error={error} /> : <p class="muted">Playing it out {RUNS} times…</p>;
  const wins = Object.entries(value.wins);
  return (
    <div class="odds" aria-busy={stale}>
      <div class="odds-bar" aria-hidden="true">
        {wins.map(([side, share]) => (
          <span key={side} class={sideColorClass(state, side)} style={{ width: `${share * 100}%` }} />
        ))}
      </div>
      <p class="row">
        {wins.map(([side, share]) => (
          <span key={side} class={`legend ${sideColorClass(state, side)}`}>
            {displayName(side)} <b>{formatPercent(share)}</b>
          </span>
        ))}
        <span class="muted">of {value.runs} fights played on from here by plain tactics</span>
      </p>
    </div>
  );
}

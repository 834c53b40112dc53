import type { JSX } from 'preact';
import { call } from '../api/client.js';
import { useLoaded } from '../api/resource.js';
import type { State } from '../api/shapes.js';
import { Alert } from '../ui/page.js';
import { percent } from '../ui/words.js';
import { sideClass } from './figures.js';

const RUNS = 500;

interface Simulation {
  readonly runs: number;
  readonly wins: Readonly<Record<string, number>>;
}

/** Who wins from here, if the server plays everyone. */
export function Odds({ state }: { state: State }): JSX.Element {
  const body = { combat: state.id, runs: RUNS };
  const { value, trouble, stale } = useLoaded(`${state.id} ${state.seq}`, (signal) =>
    call<Simulation>('POST', '/simulations', { body, signal }),
  );
  if (!value) return trouble ? <Alert trouble={trouble} /> : <p class="muted">Playing it out {RUNS} times…</p>;
  const wins = Object.entries(value.wins);
  return (
    <div class="odds" aria-busy={stale}>
      <div class="shares" aria-hidden="true">
        {wins.map(([side, share]) => (
          <span key={side} class={sideClass(state, side)} style={{ width: `${share * 100}%` }} />
        ))}
      </div>
      <p class="row">
        {wins.map(([side, share]) => (
          <span key={side} class={`legend ${sideClass(state, side)}`}>
            {side} <b>{percent(share)}</b>
          </span>
        ))}
        <span class="muted">of {value.runs} fights played on from here by plain tactics</span>
      </p>
    </div>
  );
}

import type { JSX } from 'preact';
import type { Melee, State } from '../api/shapes.js';
import { namesOf } from '../combat/figures.js';
import { useRuleset } from '../shell/session.js';
import { capital, counted } from '../ui/words.js';
import type { Orders } from './orders.js';

function MeleeNote({ state, melee }: { state: State; melee: Melee }): JSX.Element {
  const { sides, initiative, rounds, pools } = melee;
  const now = state.meleeRound ?? 0;
  const length = rounds === null ? '' : ` for ${counted(rounds, 'round')}`;
  const lead =
    initiative === null
      ? now > 0
        ? 'a tie, so it goes on by chance'
        : 'initiative is yet to be rolled'
      : `${initiative} has the initiative${length}`;
  return (
    <p class="melee">
      <b>{sides.join(' against ')}</b>: {lead}.{' '}
      {rounds !== null && (
        <span class="pips" role="img" aria-label={`round ${now} of ${rounds}`}>
          {Array.from({ length: Math.min(rounds, 20) }, (_, at) => (at < now ? '◆' : '◇')).join('')}
        </span>
      )}
      {pools?.map((pool, at) => (
        <span key={at} class="tag">
          {namesOf(state, pool)}
        </span>
      ))}
    </p>
  );
}

/** The round's phases. While play can be moved on, a later phase is a button that goes there. */
export function Track({ state, orders }: { state: State; orders: Orders }): JSX.Element {
  const phases = useRuleset(state.ruleset)?.phases ?? [];
  const now = state.status === 'ended' ? phases.length : phases.findIndex(({ id }) => id === state.phase);
  const canAdvance = state.offers.some(({ command }) => command.type === 'advance');
  const beat = state.meleeRound ?? state.rotation;
  const stops = canAdvance ? [...phases, { id: 'nextRound', name: 'next round' }] : phases;
  return (
    <section class="track" aria-label="The round">
      <p class="round">
        <span>Round</span> <b>{state.round}</b>
      </p>
      <ol>
        {stops.map(({ id, name }, at) => (
          <li key={id} class={at < now ? 'past' : undefined} aria-current={at === now ? 'step' : undefined}>
            {canAdvance && at > now ? (
              <button
                type="button"
                aria-label={`Skip to ${name}`}
                aria-keyshortcuts={at === now + 1 ? '>' : undefined}
                onClick={() => orders.give({ type: 'advance', to: id })}
              >
                {capital(name)}
              </button>
            ) : (
              <span>
                {capital(name)}
                {at === now && !!beat && ` · ${state.rotation ? 'rotation' : 'round'} ${beat}`}
              </span>
            )}
          </li>
        ))}
      </ol>
      {state.melees?.map((melee, at) => (
        <MeleeNote key={at} state={state} melee={melee} />
      ))}
    </section>
  );
}

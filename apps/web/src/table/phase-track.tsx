import { upperFirst } from 'es-toolkit';
import type { JSX } from 'preact';
import type { CombatState, Melee } from '../api/types.js';
import { namesOf } from '../combatants/names-and-groups.js';
import { useRuleset } from '../session/session-context.js';
import { displayName, pluralize } from '../utils/format.js';
import type { Advance } from './use-advance.js';

function MeleeNote({ state, melee }: { state: CombatState; melee: Melee }): JSX.Element {
  const { sides, initiative, rounds, pools } = melee;
  const current = state.meleeRound ?? 0;
  const length = rounds === null ? '' : ` for ${pluralize(rounds, 'round')}`;
  const noInitiative = current > 0 ? 'a tie, so it goes on by chance' : 'initiative is yet to be rolled';
  const lead = initiative === null ? noInitiative : `${displayName(initiative)} has the initiative${length}`;
  return (
    <p class="melee">
      <b>{sides.map((side) => displayName(side)).join(' against ')}</b>: {lead}.{' '}
      {rounds !== null && (
        <span class="pips" role="img" aria-label={`round ${current} of ${rounds}`}>
          {Array.from({ length: Math.min(rounds, 20) }, (_, index) => (index < current ? '◆' : '◇')).join('')}
        </span>
      )}
      {pools?.map((pool, index) => (
        <span key={index} class="tag">
          {namesOf(state, pool)}
        </span>
      ))}
    </p>
  );
}

/** Shows the round's phases. While `advance` is on offer, each later phase is a button that skips to it. */
export function PhaseTrack({ state, advance }: Pick<Advance, 'advance'> & { state: CombatState }): JSX.Element {
  const phases = useRuleset(state.ruleset)?.phases ?? [];
  const current = state.status === 'ended' ? phases.length : phases.findIndex(({ id }) => id === state.phase);
  const canAdvance = state.offers.some(({ command }) => command.type === 'advance');
  const count = state.meleeRound ?? state.rotation;
  const countLabel = count ? ` · ${state.rotation ? 'rotation' : 'round'} ${count}` : '';
  const shownPhases = canAdvance ? [...phases, { id: 'nextRound', name: 'next round' }] : phases;
  return (
    <section class="phase-track" aria-label="The round">
      <p class="round-number">
        <span>Round</span> <b>{state.round}</b>
      </p>
      <ol>
        {shownPhases.map(({ id, name }, index) => (
          <li
            key={id}
            class={index < current ? 'past' : undefined}
            aria-current={index === current ? 'step' : undefined}
          >
            {canAdvance && index > current ? (
              <button
                type="button"
                aria-label={`Skip to ${name}`}
                aria-keyshortcuts={index === current + 1 ? '>' : undefined}
                onClick={() => advance({ type: 'advance', to: id })}
              >
                {upperFirst(name)}
              </button>
            ) : (
              <span>
                {upperFirst(name)}
                {index === current && countLabel}
                {index === current && state.count !== undefined && ` · on ${state.count}`}
              </span>
            )}
          </li>
        ))}
      </ol>
      {state.melees?.map((melee, index) => (
        <MeleeNote key={index} state={state} melee={melee} />
      ))}
    </section>
  );
}

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { path } from '../api/http-client.js';
import type { CombatState, FightEnding } from '../api/types.js';
import { useResource } from '../api/use-resource.js';
import { Field, selectOptions } from '../ui/index.js';
import { displayName } from '../utils/format.js';

interface Props {
  state: CombatState;
  winner?: string;
  onChange: (winner?: string) => void;
}

/** Asks who has won a fight that is about to end, and suggests the only side that can still fight. */
export function WinnerField({ state, winner, onChange }: Props): JSX.Element {
  const { value } = useResource<FightEnding>(path`/combats/${state.id}/summary`, state.seq);
  const suggested = value?.suggestedWinner ?? undefined;
  // Where only one side is up, the log decides by itself, and so follows a correction.
  useEffect(() => {
    if (suggested !== undefined && winner === undefined && state.winner === null) onChange(suggested);
  }, [suggested]);
  return (
    <Field label="Winner">
      <select name="winner" value={winner ?? ''} onChange={(event) => onChange(event.currentTarget.value || undefined)}>
        <option value="">{state.winner === null ? 'Nobody' : `${displayName(state.winner)}, the only side up`}</option>
        {selectOptions(
          value?.sides.flatMap(({ id, name }) => (id === state.winner ? [] : [[id, name] as const])) ?? [],
        )}
      </select>
    </Field>
  );
}

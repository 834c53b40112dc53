import type { JSX } from 'preact';
import { postOnce } from '../api/http-client.js';
import type { Answer, EncounterView } from '../api/types.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { navigate, routes } from '../routing/routes.js';
import { Button, ErrorAlert } from '../ui/index.js';

/** Starts a prepared encounter with today's roster, and goes to its table. */
export function StartEncounter({ encounter, short }: { encounter: EncounterView; short?: boolean }): JSX.Element {
  const { run, error } = useAsyncAction();
  const start = async (): Promise<void> =>
    navigate(routes.table((await postOnce<Answer>('/combats', encounter.fight)).id));
  const label = `Start ${encounter.name}`;
  return (
    <>
      <Button primary={short} label={label} onClick={() => run(start)}>
        {short ? 'Start' : label}
      </Button>
      <ErrorAlert error={error} />
    </>
  );
}

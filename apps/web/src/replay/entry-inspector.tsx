import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { path, postOnce } from '../api/http-client.js';
import type { Answer, CombatState, Explanation, Replay } from '../api/types.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { useResource } from '../api/use-resource.js';
import { DraftScope, useDiscardDrafts, useDraft } from '../drafts/use-draft.js';
import { navigate, routes } from '../routing/routes.js';
import { useSession } from '../session/session-context.js';
import { Button, ErrorAlert } from '../ui/index.js';
import { CorrectionDialog } from './correction-dialog.js';
import { EntryExplanation } from './entry-explanation.js';

interface Props {
  replay: Replay;
  seq: number;
  stateAfter: CombatState;
  onState: (state: CombatState) => void;
}

/** The panel of the selected entry: its explanation, and the referee's buttons to correct it or fork from it. */
export function EntryInspector({ replay, seq, stateAfter, onState }: Props): JSX.Element {
  const { isReferee } = useSession();
  const url = path`/combats/${replay.id}/explain/${seq}`;
  const { value: entry, error, stale } = useResource<Explanation>(url, replay.after.seq);
  const [correcting, setCorrecting] = useDraft<{ seq: number; focusRoll?: string } | undefined>(
    'correcting',
    undefined,
  );
  const discardDrafts = useDiscardDrafts();
  const stopCorrecting = (): void => {
    setCorrecting(undefined);
    discardDrafts(`entry ${seq}`);
  };
  const inPlay = replay.entries.some((other) => other.seq === seq);
  const canCorrectRolls = isReferee && seq > 0 && entry?.inForce && !stale && inPlay;
  const forking = useAsyncAction();
  const panel = useRef<HTMLElement>(null);
  const fork = async (): Promise<void> => {
    const { id } = await postOnce<Answer>(path`/combats/${replay.id}/forks`, inPlay ? { after: seq } : { seq });
    navigate(routes.table(id));
  };
  useEffect(() => {
    if (!document.activeElement?.matches('input'))
      panel.current?.querySelector('h2')?.scrollIntoView({ block: 'nearest' });
  }, [seq]);

  return (
    <section ref={panel} class="panel stack inspector" aria-label="Explanation" aria-busy={stale}>
      <div class="heading">
        <h2>Entry {seq}</h2>
        {isReferee && (
          <div class="row tight">
            <Button primary hotkey="c" disabled={stale || !entry?.inForce} onClick={() => setCorrecting({ seq })}>
              Correct this
            </Button>
            <Button hotkey="w" disabled={!entry} onClick={() => forking.run(fork)}>
              What if…
            </Button>
          </div>
        )}
      </div>
      <ErrorAlert error={error ?? forking.error} />
      {entry && (
        <EntryExplanation
          state={replay.after}
          entry={entry}
          onCorrectRoll={canCorrectRolls ? (focusRoll) => setCorrecting({ seq, focusRoll }) : undefined}
        />
      )}
      {entry?.seq === seq && correcting?.seq === seq && (
        <DraftScope name={`entry ${seq}`}>
          <CorrectionDialog
            replay={replay}
            entry={entry}
            stateAfter={stateAfter}
            focusRoll={correcting.focusRoll}
            onClose={stopCorrecting}
            onApplied={(state) => {
              stopCorrecting();
              onState(state);
            }}
          />
        </DraftScope>
      )}
    </section>
  );
}

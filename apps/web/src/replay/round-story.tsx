import { Fragment, type JSX } from 'preact';
import type { Replay } from '../api/shapes.js';
import { CorrectionLine, EntryLine, toldIn } from '../combat/telling.js';
import { useRuleset } from '../shell/session.js';
import { Sheet } from '../ui/page.js';
import { capital } from '../ui/words.js';

/** One round, in the order of play, under the names of its phases. */
export function RoundStory({ replay, round, seq }: { replay: Replay; round: number; seq?: number }): JSX.Element {
  const phases = useRuleset(replay.after.ruleset)?.phases;
  const told = replay.entries.flatMap((entry) =>
    toldIn(entry, round)
      .slice(0, 1)
      .map(({ phase }) => ({ entry, phase })),
  );
  const corrections = replay.corrections.filter((one) => one.round === round);
  return (
    <Sheet title={`Round ${round}`}>
      {told.length === 0 && <p class="muted">Nothing has happened in this round.</p>}
      <ol class="entries">
        {told.map(({ entry, phase }, at) => (
          <Fragment key={entry.seq}>
            {phase !== told[at - 1]?.phase && (
              <li>
                <h3>{capital(phases?.find(({ id }) => id === phase)?.name ?? phase)}</h3>
              </li>
            )}
            <EntryLine combat={replay.id} entry={entry} round={round} current={entry.seq === seq} />
          </Fragment>
        ))}
        {corrections.length > 0 && (
          <li>
            <h3>Corrections</h3>
          </li>
        )}
        {corrections.map((one) => (
          <CorrectionLine key={`c${one.seq}`} combat={replay.id} {...one} />
        ))}
      </ol>
    </Sheet>
  );
}

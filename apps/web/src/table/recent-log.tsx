import type { JSX } from 'preact';
import type { CombatState, Replay } from '../api/types.js';
import { CorrectionLine, EntryLine } from '../combat-log/entry-line.js';
import { notableEventsInRound } from '../combat-log/notable-events.js';
import { routes } from '../routing/routes.js';

type Corrections = Replay['corrections'];

/** Merges each run of consecutive undos into one item, which says what each undid. The replay lists them one by one. */
function collapseUndos(corrections: Corrections): (Corrections[number] & { heading?: string })[] {
  const undos = new Map(
    corrections.filter(({ type, withdrawn }) => type === 'undo' && !withdrawn).map((undo) => [undo.seq, undo]),
  );
  return corrections.flatMap((correction) => {
    if (!undos.has(correction.seq)) return correction;
    if (undos.has(correction.seq + 1)) return [];
    const run = [];
    for (let undo = undos.get(correction.seq); undo; undo = undos.get(undo.seq - 1)) run.push(undo);
    if (run.length === 1) return correction;
    return { ...correction, heading: `${run.length} entries are undone.`, events: run.flatMap(({ events }) => events) };
  });
}

function RoundLog({ replay: { id, round = 1, entries, corrections } }: { replay: Replay }): JSX.Element {
  const lines = [
    ...entries.map((entry) => ({
      seq: entry.seq,
      line: <EntryLine key={entry.seq} combat={id} entry={entry} round={round} />,
    })),
    ...collapseUndos(corrections).map((correction) => ({
      seq: correction.seq,
      line: <CorrectionLine key={`c${correction.seq}`} combat={id} {...correction} />,
    })),
  ];
  return (
    <>
      <h3>
        <a href={routes.round(id, round)}>Round {round}</a>
      </h3>
      <ol class="entries">{lines.sort((a, b) => b.seq - a.seq).map(({ line }) => line)}</ol>
    </>
  );
}

/** Shows the last two rounds, newest entry first. */
export function RecentLog({ state, rounds }: { state: CombatState; rounds: readonly Replay[] }): JSX.Element {
  return (
    <section class="panel log" aria-label="Log">
      <div class="heading">
        <h2>Log</h2>
        <a href={routes.replay(state.id)}>Whole fight</a>
      </div>
      <div role="log">
        {rounds.map((replay) => (
          <RoundLog key={replay.round} replay={replay} />
        ))}
      </div>
      {state.seq === 0 && <p class="muted">Nothing has happened yet. Every line written here opens its explanation.</p>}
    </section>
  );
}

/** Shows the newest entry on narrow screens, where the log is scrolled out of sight. */
export function LatestEntry({ rounds }: { rounds: readonly Replay[] }): JSX.Element | undefined {
  const lines = rounds.flatMap(({ id, round = 1, entries }) =>
    entries
      .filter((entry) => notableEventsInRound(entry, round).length > 0)
      .slice(-1)
      .map((entry) => <EntryLine combat={id} entry={entry} round={round} />),
  );
  return (
    lines[0] && (
      <ol class="panel entries latest-entry" aria-label="Latest entry">
        {lines[0]}
      </ol>
    )
  );
}

import type { JSX } from 'preact';
import type { Replay, State } from '../api/shapes.js';
import { CorrectionLine, EntryLine, toldIn } from '../combat/telling.js';
import { links } from '../shell/routes.js';

type Corrections = Replay['corrections'];

/** Undos that follow one another are told in one line. The replay has each. */
function folded(corrections: Corrections): Corrections {
  const undos = new Set(
    corrections.filter(({ type, withdrawn }) => type === 'undo' && !withdrawn).map(({ seq }) => seq),
  );
  return corrections.flatMap((one) => {
    if (!undos.has(one.seq)) return one;
    if (undos.has(one.seq + 1)) return [];
    let count = 1;
    while (undos.has(one.seq - count)) count++;
    const text = `${count} entries are undone.`;
    return count === 1 ? one : { ...one, events: one.events.slice(0, 1).map((event) => ({ ...event, text })) };
  });
}

function Round({ replay: { id, round = 1, entries, corrections } }: { replay: Replay }): JSX.Element {
  const lines = [
    ...entries.map((entry) => ({
      seq: entry.seq,
      line: <EntryLine key={entry.seq} combat={id} entry={entry} round={round} />,
    })),
    ...folded(corrections).map((one) => ({
      seq: one.seq,
      line: <CorrectionLine key={`c${one.seq}`} combat={id} {...one} />,
    })),
  ];
  return (
    <>
      <h3>
        <a href={links.round(id, round)}>Round {round}</a>
      </h3>
      <ol class="entries">{lines.sort((a, b) => b.seq - a.seq).map(({ line }) => line)}</ol>
    </>
  );
}

/** The last two rounds, newest first. */
export function Log({ state, rounds }: { state: State; rounds: readonly Replay[] }): JSX.Element {
  return (
    <section class="sheet log" aria-label="Log">
      <div class="heading">
        <h2>Log</h2>
        <a href={links.replay(state.id)}>Whole fight</a>
      </div>
      <div role="log">
        {rounds.map((replay) => (
          <Round key={replay.round} replay={replay} />
        ))}
      </div>
      {state.seq === 0 && <p class="muted">Nothing has happened yet. Every line written here opens its explanation.</p>}
    </section>
  );
}

/** What has just happened, for a screen on which the log is out of sight. */
export function Latest({ rounds }: { rounds: readonly Replay[] }): JSX.Element | undefined {
  const lines = rounds.flatMap(({ id, round = 1, entries }) =>
    entries
      .filter((entry) => toldIn(entry, round).length > 0)
      .slice(-1)
      .map((entry) => <EntryLine combat={id} entry={entry} round={round} />),
  );
  return (
    lines[0] && (
      <ol class="sheet entries latest" aria-label="Latest entry">
        {lines[0]}
      </ol>
    )
  );
}

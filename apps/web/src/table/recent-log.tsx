import { Fragment, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { CombatState, Replay } from '../api/types.js';
import { beatsOf } from '../combat-log/beats.js';
import { CorrectionLine, EntryLine } from '../combat-log/entry-line.js';
import { notableEventsInRound } from '../combat-log/notable-events.js';
import { DisputeLine } from '../disputes/dispute-lines.js';
import { DisputesContext } from '../disputes/disputes-context.js';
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
  const disputes = useContext(DisputesContext).all.filter(({ events }) => events[0]?.round === round);
  const beats = beatsOf(entries, round);
  const lines: { seq: number; beat?: string; line: JSX.Element }[] = [
    ...entries
      .filter(({ seq }) => beats.has(seq))
      .map((entry) => ({
        seq: entry.seq,
        beat: beats.get(entry.seq),
        line: <EntryLine combat={id} entry={entry} round={round} />,
      })),
    ...collapseUndos(corrections).map((correction) => ({
      seq: correction.seq,
      line: <CorrectionLine combat={id} {...correction} />,
    })),
    ...disputes.map((dispute) => ({ seq: dispute.seq, line: <DisputeLine combat={id} dispute={dispute} /> })),
  ];
  lines.sort((a, b) => b.seq - a.seq);
  return (
    <>
      <h3>
        <a href={routes.round(id, round)}>Round {round}</a>
      </h3>
      <ol class="entries">
        {lines.map(({ seq, beat, line }, index) => (
          <Fragment key={seq}>
            {beat !== lines[index - 1]?.beat && (beat ?? index > 0) && <li class="beat caption">{beat}</li>}
            {line}
          </Fragment>
        ))}
      </ol>
    </>
  );
}

/** Shows the last two rounds, newest entry first. */
export function RecentLog({ state, rounds }: { state: CombatState; rounds: readonly Replay[] }): JSX.Element {
  return (
    <section class="panel log" aria-label="Log">
      <div class="heading">
        <h2 class="visually-hidden">Log</h2>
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

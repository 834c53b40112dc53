import { upperFirst } from 'es-toolkit';
import { Fragment, type JSX } from 'preact';
import type { Replay } from '../api/types.js';
import { beatsOf } from '../combat-log/beats.js';
import { CorrectionLine, EntryLine } from '../combat-log/entry-line.js';
import { notableEventsInRound } from '../combat-log/notable-events.js';
import { DisputeLine } from '../disputes/dispute-lines.js';
import { Panel } from '../ui/index.js';

/** Lists one round's entries in the order of play, under the names of their phases. */
export function RoundEntries({ replay, round, seq }: { replay: Replay; round: number; seq?: number }): JSX.Element {
  const beats = beatsOf(replay.entries, round);
  const phaseName = (phase: string): string => upperFirst(replay.phases.find(({ id }) => id === phase)?.name ?? phase);
  const lines = replay.entries.flatMap((entry) =>
    notableEventsInRound(entry, round)
      .slice(0, 1)
      .map(({ phase }) => ({ entry, heading: beats.get(entry.seq) ?? phaseName(phase) })),
  );
  const corrections = replay.corrections.filter((correction) => correction.round === round);
  const disputes = replay.disputes.filter((dispute) => dispute.round === round);
  return (
    <Panel title={`Round ${round}`}>
      {lines.length === 0 && <p class="muted">Nothing has happened in this round.</p>}
      <ol class="entries">
        {lines.map(({ entry, heading }, index) => (
          <Fragment key={entry.seq}>
            {heading !== lines[index - 1]?.heading && (
              <li>
                <h3>{heading}</h3>
              </li>
            )}
            <EntryLine combat={replay.id} entry={entry} round={round} current={entry.seq === seq} />
          </Fragment>
        ))}
        {disputes.length > 0 && (
          <li>
            <h3>Disputes</h3>
          </li>
        )}
        {disputes.map((dispute) => (
          <DisputeLine key={dispute.seq} combat={replay.id} dispute={dispute} />
        ))}
        {corrections.length > 0 && (
          <li>
            <h3>Corrections</h3>
          </li>
        )}
        {corrections.map((correction) => (
          <CorrectionLine key={`c${correction.seq}`} combat={replay.id} {...correction} />
        ))}
      </ol>
    </Panel>
  );
}

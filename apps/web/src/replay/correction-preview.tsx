import { uniq } from 'es-toolkit';
import type { JSX } from 'preact';
import { failureInWords } from '../api/problem-wording.js';
import type { Answer, EventView, Replay } from '../api/types.js';
import { eventSentences, rollOf } from '../combat-log/event-sentence.js';
import { notableEvents } from '../combat-log/notable-events.js';
import { nameOf } from '../combatants/names-and-groups.js';
import { pluralize } from '../utils/format.js';

type HpAndStatus = NonNullable<Answer['changes']>[number]['before'];

const formatHpAndStatus = (combatant: HpAndStatus): string =>
  combatant ? `${combatant.hp} hp${combatant.status === 'up' ? '' : `, ${combatant.status}`}` : 'not there';

const EventsCell = ({ events }: { events: readonly EventView[] }): JSX.Element => (
  <td>{events.length > 0 ? eventSentences(events) : <span class="muted">Nothing</span>}</td>
);

/** The events whose text is not among `others`. If there are none, it returns all the events. */
function eventsNotIn(events: readonly EventView[], others: readonly EventView[]): readonly EventView[] {
  const otherTexts = new Set(others.map(({ text }) => text));
  const own = events.filter(({ text }) => !otherTexts.has(text));
  return own.length > 0 ? own : events;
}

const MAX_ENTRIES = 20;
const PASS_EVENTS = ['Passed', 'StepSkipped'];

interface Props {
  replay: Replay;
  answer: Answer;
  correctedSeq: number;
}

/** Lists the entries that a correction would drop, after the server's dice have come out otherwise than the samples. */
export function DroppedAfterAll({ replay, seqs }: { replay: Replay; seqs: readonly number[] }): JSX.Element {
  return (
    <div class="warning stack">
      <p>Nothing was changed. The server's dice fell otherwise than the samples, and these entries may be dropped:</p>
      <ul class="plain-list">
        {replay.entries
          .filter(({ seq }) => seqs.includes(seq))
          .map(({ seq, events }) => (
            <li key={seq}>
              <b>Entry {seq}</b> {eventSentences(notableEvents(events))}
            </li>
          ))}
      </ul>
    </div>
  );
}

/** Shows what a correction would change, from the response to its dry run. */
export function CorrectionPreview({ replay, answer, correctedSeq }: Props): JSX.Element {
  const { changes = [], dropped = [], skipped = [], revised = [], state } = answer;
  const eventsBefore = (seq: number): EventView[] =>
    notableEvents(replay.entries.find((entry) => entry.seq === seq)?.events ?? []);
  const eventsAfter = (seq: number): EventView[] => {
    const from = answer.events.findLastIndex(({ type, data }) => type === 'EntryRevised' && data.seq === seq);
    return notableEvents(
      answer.events.slice(Math.max(0, from)).filter((event) => event.seq === seq && !event.type.startsWith('Entry')),
    );
  };
  if (answer.events.length === 0)
    return <p class="warning">That is how the entry stands already, so nothing would change.</p>;
  const comparableText = (events: readonly EventView[]): string =>
    events.flatMap(({ type, text }) => (PASS_EVENTS.includes(type) ? [] : text)).join();
  const differing = uniq([correctedSeq, ...revised]).filter(
    (seq) =>
      (seq === correctedSeq && eventsBefore(seq).length > 0) ||
      comparableText(eventsBefore(seq)) !== comparableText(eventsAfter(seq)),
  );
  return (
    <div class="stack">
      <table class="data-table compare">
        <thead>
          <tr>
            <th>What</th>
            <th>Before</th>
            <th>After</th>
          </tr>
        </thead>
        <tbody>
          {changes.map(({ id, before, after }) => (
            <tr key={id}>
              <th>{nameOf(state, id)}, now</th>
              <td>{formatHpAndStatus(before)}</td>
              <td>
                <b>{formatHpAndStatus(after)}</b>
              </td>
            </tr>
          ))}
          {differing.slice(0, MAX_ENTRIES).map((seq) => {
            const [before, after] = [eventsBefore(seq), eventsAfter(seq)];
            return (
              <tr key={seq}>
                <th>Entry {seq}</th>
                <EventsCell events={seq === correctedSeq ? before : eventsNotIn(before, after)} />
                <EventsCell events={seq === correctedSeq ? after : eventsNotIn(after, before)} />
              </tr>
            );
          })}
          {dropped.map(({ seq, detail }) => (
            <tr key={`d${seq}`}>
              <th>Entry {seq}</th>
              <EventsCell events={eventsBefore(seq)} />
              <td class="severe">Dropped. {failureInWords({ message: detail })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {differing.length > MAX_ENTRIES && (
        <p>{pluralize(differing.length - MAX_ENTRIES, 'more entry changes', 'more entries change')}.</p>
      )}
      {changes.length === 0 && <p class="muted">Everybody's hit points stay as they are now.</p>}
      {answer.discrepancies?.[0] && (
        <div class="warning stack">
          <p>The roster changes only when you carry this to it, at the table or on the campaign's page.</p>
          <ul>
            {answer.discrepancies[0].characters.map(({ character, text }) => (
              <li key={character}>{text}</li>
            ))}
          </ul>
        </div>
      )}
      {answer.discrepancies?.length === 0 && state.status === 'ended' && (
        <p class="muted">It changes nothing on the roster.</p>
      )}
      {skipped.length > 0 && <p>{pluralize(skipped.length, 'step')} would be passed over, with nothing on record.</p>}
      {answer.events.some((event) => rollOf(event)?.source === 'sample') && (
        <p class="muted">
          A die that has yet to be rolled is only a sample here. The server rolls it when you apply this, and asks again
          if it would drop anything else.
        </p>
      )}
    </div>
  );
}

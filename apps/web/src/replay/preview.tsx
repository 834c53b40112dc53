import type { JSX } from 'preact';
import type { Answer, EventView, Replay } from '../api/shapes.js';
import { nameOf } from '../combat/figures.js';
import { noticed, rollOf, Sentence } from '../combat/telling.js';
import { counted } from '../ui/words.js';

type Standing = NonNullable<Answer['changes']>[number]['before'];

const standing = (one: Standing): string =>
  one ? `${one.hp} hp${one.status === 'up' ? '' : `, ${one.status}`}` : 'not there';

const Told = ({ events }: { events: readonly EventView[] }): JSX.Element => (
  <td>
    {events.length > 0 ? (
      events.map((event, at) => <Sentence key={at} event={event} />)
    ) : (
      <span class="muted">Nothing</span>
    )}
  </td>
);

/** The sentences that the other version lacks, or all of them if it has every one. */
function without(events: readonly EventView[], others: readonly EventView[]): readonly EventView[] {
  const told = new Set(others.map(({ text }) => text));
  const own = events.filter(({ text }) => !told.has(text));
  return own.length > 0 ? own : events;
}

const MOST_SHOWN = 20;
const PASSING = ['Passed', 'StepSkipped'];

/** What a correction would change, from its dry run. */
export function Preview({ replay, answer, about }: { replay: Replay; answer: Answer; about: number }): JSX.Element {
  const { changes = [], dropped = [], skipped = [], revised = [], state } = answer;
  const was = (seq: number): EventView[] => noticed(replay.entries.find((entry) => entry.seq === seq)?.events ?? []);
  const is = (seq: number): EventView[] =>
    noticed(answer.events.filter((event) => event.seq === seq && !event.type.startsWith('Entry')));
  const words = (events: readonly EventView[]): string =>
    events.flatMap(({ type, text }) => (PASSING.includes(type) ? [] : text)).join();
  const differing = [...new Set([about, ...revised])].filter(
    (seq) => (seq === about && was(seq).length > 0) || words(was(seq)) !== words(is(seq)),
  );
  return (
    <div class="stack">
      <table class="ledger compare">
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
              <td>{standing(before)}</td>
              <td>
                <b>{standing(after)}</b>
              </td>
            </tr>
          ))}
          {differing.slice(0, MOST_SHOWN).map((seq) => (
            <tr key={seq}>
              <th>Entry {seq}</th>
              <Told events={seq === about ? was(seq) : without(was(seq), is(seq))} />
              <Told events={seq === about ? is(seq) : without(is(seq), was(seq))} />
            </tr>
          ))}
          {dropped.map(({ seq, detail }) => (
            <tr key={`d${seq}`}>
              <th>Entry {seq}</th>
              <Told events={was(seq)} />
              <td class="grave">Dropped. {detail}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {differing.length > MOST_SHOWN && (
        <p>{counted(differing.length - MOST_SHOWN, 'more entry changes', 'more entries change')}.</p>
      )}
      {changes.length === 0 && <p class="muted">Everybody's hit points stay as they are now.</p>}
      {skipped.length > 0 && <p>{counted(skipped.length, 'step')} would be passed over, with nothing on record.</p>}
      {answer.events.some((event) => rollOf(event)?.source === 'sample') && (
        <p class="muted">
          A die that has yet to be rolled is only a sample here. The server rolls it when you apply this.
        </p>
      )}
    </div>
  );
}

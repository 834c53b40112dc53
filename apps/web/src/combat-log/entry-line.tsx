import type { JSX } from 'preact';
import type { Replay, ReplayEntry } from '../api/types.js';
import { DisputeButton, DisputedTag } from '../disputes/dispute-lines.js';
import { routes } from '../routing/routes.js';
import { eventSentences, ReadersTag, textWithDice } from './event-sentence.js';
import { asLines, notableEventsInRound } from './notable-events.js';

interface LineProps {
  combat: string;
  entry: ReplayEntry;
  round: number;
  current?: boolean;
}

/** One line of the log, which links to the entry's explanation. */
export function EntryLine({ combat, entry, round, current }: LineProps): JSX.Element | null {
  const { seq, by, command, correctedBy } = entry;
  const events = notableEventsInRound(entry, round);
  const note = command && 'note' in command && !events.some(({ data }) => data.note) ? command.note : undefined;
  if (events.length === 0 && note === undefined) return null;
  return (
    <li class="line">
      <a class="entry" href={routes.entry(combat, seq)} aria-current={current ? 'true' : undefined}>
        <span class="seq">{seq}</span>
        <span>
          {eventSentences(events)}
          {note && <em class="sentence">{note}</em>}
          {note && <ReadersTag playersCanRead={entry.playersCanRead} />}
          {by.role !== 'referee' && <span class="tag">entered by {by.name ?? 'a player'}</span>}
          {correctedBy && <span class="tag danger">corrected</span>}
          <DisputedTag seq={seq} />
        </span>
      </a>
      <DisputeButton seq={seq} events={events} />
    </li>
  );
}

type CorrectionProps = Replay['corrections'][number] & { combat: string; heading?: string };

export function CorrectionLine(props: CorrectionProps): JSX.Element {
  return (
    <li class="line">
      <a class="entry correction" href={routes.entry(props.combat, props.seq)}>
        <span class="seq">{props.seq}</span>
        <span>
          {props.heading && <b class="sentence">{props.heading}</b>}
          {asLines(props.events).map((event, index) => (
            <span key={index} class="sentence">
              {textWithDice(event)}
              <ReadersTag playersCanRead={event.playersCanRead} />
            </span>
          ))}
          {props.withdrawn && <span class="tag">withdrawn</span>}
          <DisputedTag seq={props.seq} />
        </span>
      </a>
      <DisputeButton seq={props.seq} events={asLines(props.events)} />
    </li>
  );
}

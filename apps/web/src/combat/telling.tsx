import type { JSX } from 'preact';
import type { EventView, ReplayEntry, Roll } from '../api/shapes.js';
import { links } from '../shell/routes.js';
import { classes } from '../ui/words.js';

const BOOKKEEPING = new Set([
  ...['CombatStarted', 'SideFormed', 'RoundStarted', 'StepOpened', 'TurnEnded', 'TurnGiven', 'SegmentSpent'],
  ...['EntryVanished', 'EntryRevised', 'TimelineRevised'],
]);

const TONES = new Map([
  ['CombatantDowned', 'grave'],
  ['SpellInterrupted', 'grave'],
  ['RuleOverridden', 'grave'],
  ['Passed', 'muted'],
]);

export const noticed = (events: readonly EventView[]): EventView[] =>
  events.filter(({ type }) => !BOOKKEEPING.has(type));

export const rollOf = ({ data }: EventView): Roll | undefined => data.roll as Roll | undefined;

const TOLD_ROLL = /\[(?:\w+ )?\d*d\d+: [^\]]+\]/;

export function Die({ roll }: { roll: Roll }): JSX.Element {
  const { count, sides, source, faces, value, replaced } = roll;
  const dice = `${count > 1 ? count : ''}d${sides}`;
  const shown = count > 1 && faces ? ` (${faces.join(', ')})` : '';
  return (
    <span class="roll" title={`${source} ${dice}${shown}`}>
      <span class={`die d${sides} from-${source}`}>{value}</span>
      <span class="unseen"> on a {source} </span>
      <small>
        {dice}
        {replaced && `, was ${replaced.join(', ')}`}
      </small>
    </span>
  );
}

/** An event's sentence, with its roll drawn as a die. */
export function Sentence({ event }: { event: EventView }): JSX.Element {
  const { text, type, rule } = event;
  const roll = rollOf(event);
  const told = roll && TOLD_ROLL.exec(text);
  return (
    <span class={classes('sentence', TONES.get(type))}>
      {told ? [text.slice(0, told.index), <Die roll={roll} />, text.slice(told.index + told[0].length)] : text}&nbsp;
      <span class="rule-id">{rule}</span>
    </span>
  );
}

/** What an entry tells of one round. The arrivals at the start are left to the roster. */
export const toldIn = (entry: ReplayEntry, round: number): EventView[] =>
  noticed(entry.events).filter(
    (event) => event.round === round && !(entry.seq === 0 && event.type === 'CombatantJoined'),
  );

interface LineProps {
  combat: string;
  entry: ReplayEntry;
  round: number;
  current?: boolean;
}

/** An entry, as a link to its explanation. */
export function EntryLine({ combat, entry, round, current }: LineProps): JSX.Element | null {
  const { seq, by, command, correctedBy } = entry;
  const events = toldIn(entry, round);
  const note = command && 'note' in command && !events.some(({ data }) => data.note) ? command.note : undefined;
  if (events.length === 0 && note === undefined) return null;
  return (
    <li>
      <a class="entry" href={links.entry(combat, seq)} aria-current={current ? 'true' : undefined}>
        <span class="seq">{seq}</span>
        <span>
          {events.map((event, at) => (
            <Sentence key={at} event={event} />
          ))}
          {note && <em class="sentence">{note}</em>}
          {by.role !== 'referee' && <span class="tag">entered by {by.name ?? 'a player'}</span>}
          {correctedBy && <span class="tag harm">corrected</span>}
        </span>
      </a>
    </li>
  );
}

export function CorrectionLine(props: {
  combat: string;
  seq: number;
  events: readonly EventView[];
  withdrawn: boolean;
}): JSX.Element {
  return (
    <li>
      <a class="entry correction" href={links.entry(props.combat, props.seq)}>
        <span class="seq">{props.seq}</span>
        <span>
          {props.events.map(({ text }, at) => (
            <span key={at} class="sentence">
              {text}
            </span>
          ))}
          {props.withdrawn && <span class="tag">withdrawn</span>}
        </span>
      </a>
    </li>
  );
}

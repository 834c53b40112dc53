import type { JSX } from 'preact';
import type { EventView, Roll } from '../api/types.js';
import { classNames } from '../utils/class-names.js';
import { formatDice } from '../utils/format.js';

const EVENT_CLASSES = new Map([
  ['CombatantDowned', 'severe'],
  ['SpellInterrupted', 'severe'],
  ['RuleOverridden', 'severe'],
  ['Passed', 'muted'],
]);

export const rollOf = ({ data }: EventView): Roll | undefined => data.roll as Roll | undefined;

const ROLL_IN_TEXT = /\[(?:\w+ )?\d*d\d+: [^\]]+\]/;

export function DieRoll({ roll }: { roll: Roll }): JSX.Element {
  const { count, sides, source, faces, value, replaced } = roll;
  const dice = formatDice(count, sides);
  const faceList = count > 1 && faces ? ` (${faces.join(', ')})` : '';
  return (
    <span class="roll" title={`${source} ${dice}${faceList}`}>
      <span class={`die d${sides} from-${source}`}>{value}</span>
      <span class="visually-hidden"> on a {source} </span>
      <small>
        {dice}
        {replaced && `, was ${replaced.join(', ')}`}
      </small>
    </span>
  );
}

/** An event's sentence, with its roll drawn as a die. */
export function EventSentence({ event }: { event: EventView }): JSX.Element {
  const { text, type, rule } = event;
  const roll = rollOf(event);
  const match = roll && ROLL_IN_TEXT.exec(text);
  return (
    <span class={classNames('sentence', EVENT_CLASSES.get(type))}>
      {match ? [text.slice(0, match.index), <DieRoll roll={roll} />, text.slice(match.index + match[0].length)] : text}
      &nbsp;
      <span class="rule-id">{rule}</span>
    </span>
  );
}

export const eventSentences = (events: readonly EventView[]): JSX.Element[] =>
  events.map((event, index) => <EventSentence key={index} event={event} />);

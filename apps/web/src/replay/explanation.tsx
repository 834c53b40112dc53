import type { ComponentChildren, JSX } from 'preact';
import type { Explanation, Roll } from '../api/shapes.js';
import { Die, noticed, Sentence } from '../combat/telling.js';
import { links } from '../shell/routes.js';
import { Button } from '../ui/button.js';
import { RuleNote } from '../ui/rule-note.js';
import { dated, signed, spaced } from '../ui/words.js';

const SOURCES: Record<Roll['source'], string> = {
  table: "the table's word",
  server: 'rolled by the server',
  seed: "rolled from the fight's seed",
  sample: 'a sample',
};

function Part({ title, items }: { title: string; items: readonly ComponentChildren[] }): JSX.Element | null {
  return items.length === 0 ? null : (
    <div>
      <h3>{title}</h3>
      <ul class="facts">
        {items.map((item, at) => (
          <li key={at}>{item}</li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  combat: string;
  entry: Explanation;
  /** Corrects the roll of this name. */
  onChange?: (roll: string) => void;
}

/** Why an entry came out as it did. */
export function Why({ combat, entry, onChange }: Props): JSX.Element {
  const { seq, round, phase, by, at, inForce, corrections } = entry;
  const linked = (other: { seq: number; text: string }): JSX.Element => (
    <>
      <a href={links.entry(combat, other.seq)}>Entry {other.seq}</a> {other.text}
    </>
  );
  const earlier = corrections.map((one) => (
    <>
      {one.seq !== seq && linked({ seq: one.seq, text: one.events[0]?.text ?? '' })}
      {one.before
        ?.flatMap(({ events }) => noticed(events))
        .map((event, nth) => (
          <del key={nth}>
            <Sentence event={event} />
          </del>
        ))}
    </>
  ));
  return (
    <>
      <p class="muted">
        <a href={links.round(combat, round)}>Round {round}</a>, {spaced(phase)} · entered by{' '}
        {by.role === 'referee' ? 'the referee' : (by.name ?? 'a player')} · {dated(at)}{' '}
        {!inForce && <span class="tag harm">no longer in force</span>}
      </p>
      <p class="lead">
        {noticed(entry.events).map((event, nth) => (
          <Sentence key={nth} event={event} />
        ))}
      </p>
      <Part
        title="Dice"
        items={entry.dice.map((roll) => (
          <>
            <Die roll={roll} /> {roll.name}
            {roll.count > 1 && roll.faces && ` (${roll.faces.join(', ')})`}, {SOURCES[roll.source]}{' '}
            {onChange && (
              <Button quiet label={`Change ${roll.name}`} onClick={() => onChange(roll.name)}>
                Change
              </Button>
            )}
          </>
        ))}
      />
      <Part
        title="Modifiers"
        items={entry.modifiers.map(({ value, to, why, rule }) => (
          <>
            <b>{signed(value)}</b> to {to}: {why} <span class="rule-id">{rule}</span>
          </>
        ))}
      />
      <Part title="Because of" items={entry.causes.map(linked)} />
      <Part title="It led to" items={entry.effects.map(linked)} />
      <Part title="Corrected" items={earlier} />
      <Part
        title="Rules"
        items={entry.rules.map((rule) => (
          <RuleNote rule={rule} />
        ))}
      />
    </>
  );
}

import type { JSX } from 'preact';
import type { DiceMode, OptionValue, RulesetView } from '../api/shapes.js';
import { useRuleset, useSession } from '../shell/session.js';
import { Field } from '../ui/form.js';
import { Inline } from '../ui/markdown.js';
import { capital, settingInWords, spaced } from '../ui/words.js';

export interface HouseRules {
  readonly ruleset: string;
  readonly dice: DiceMode;
  readonly options: Readonly<Record<string, unknown>>;
}

const DICE = [
  { id: 'server', name: 'The server rolls', about: 'Quickest, and checkable afterwards. Any die can still be typed.' },
  { id: 'table', name: 'The table rolls', about: 'Real dice. You are asked for each roll that matters.' },
] as const;

interface CardsProps<T> {
  legend: string;
  cards: readonly { id: T; name: string; about: string }[];
  value: T;
  onChange: (id: T) => void;
}

function Cards<T extends string>({ legend, cards, value, onChange }: CardsProps<T>): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="cards">
        {cards.map(({ id, name, about }) => (
          <label key={id} class="card">
            <input type="radio" name={legend} checked={id === value} onChange={() => onChange(id)} />
            <b>{name}</b>
            <span class="muted">{about}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Option(props: {
  option: RulesetView['options'][number];
  value: OptionValue;
  onChange: (value?: OptionValue) => void;
}): JSX.Element {
  const { option, value, onChange } = props;
  return (
    <div class="option">
      <Field label={capital(spaced(option.id))}>
        {typeof option.default === 'number' ? (
          <input
            type="number"
            min={0}
            step="any"
            defaultValue={value as number}
            onInput={({ currentTarget }) =>
              onChange(currentTarget.value === '' ? undefined : currentTarget.valueAsNumber)
            }
          />
        ) : (
          <select
            value={option.values.indexOf(value)}
            onChange={(event) => onChange(option.values[Number(event.currentTarget.value)])}
          >
            {option.values.map((one, at) => (
              <option key={at} value={at}>
                {settingInWords(one)}
              </option>
            ))}
          </select>
        )}
      </Field>
      <p class="muted">
        <Inline text={option.about} /> <span class="rule-id">{option.rule}</span>
      </p>
    </div>
  );
}

export function HouseRulesFields({
  rules,
  onChange,
}: {
  rules: HouseRules;
  onChange: (rules: HouseRules) => void;
}): JSX.Element {
  const { rulesets } = useSession();
  const ruleset = useRuleset(rules.ruleset);
  const defaultsOf = (id: string): HouseRules['options'] =>
    Object.fromEntries(rulesets.find((one) => one.id === id)?.options.map((one) => [one.id, one.default]) ?? []);
  return (
    <>
      <Cards
        legend="Ruleset"
        cards={rulesets}
        value={rules.ruleset}
        onChange={(id) => onChange({ ...rules, ruleset: id, options: defaultsOf(id) })}
      />
      <Cards legend="Dice" cards={DICE} value={rules.dice} onChange={(dice) => onChange({ ...rules, dice })} />
      <details>
        <summary>Options</summary>
        {ruleset?.options.map((option) => (
          <Option
            key={`${ruleset.id} ${option.id}`}
            option={option}
            value={(rules.options[option.id] as OptionValue | undefined) ?? option.default}
            onChange={(value) => onChange({ ...rules, options: { ...rules.options, [option.id]: value } })}
          />
        ))}
      </details>
    </>
  );
}

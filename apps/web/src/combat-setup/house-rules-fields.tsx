import { partition } from 'es-toolkit';
import type { JSX } from 'preact';
import type { ArmourScale, DiceMode, OptionValue, RulesetView } from '../api/types.js';
import { useDraft } from '../drafts/use-draft.js';
import { useRuleset, useSession } from '../session/session-context.js';
import { Field, inlineMarkdown, selectOptions } from '../ui/index.js';
import { camelToLabel, formatOptionValue } from '../utils/format.js';

export interface HouseRules {
  readonly ruleset: string;
  readonly dice: DiceMode;
  readonly armour?: ArmourScale;
  readonly options: Readonly<Record<string, unknown>>;
}

/** The form's state, which starts as the campaign's rules or else as the defaults. */
export function useHouseRules(campaign?: HouseRules & { id: string }): [HouseRules, (rules: HouseRules) => void] {
  const { rulesets } = useSession();
  const [changed, setRules] = useDraft<HouseRules | undefined>(`rules ${campaign?.id ?? ''}`, undefined);
  return [changed ?? campaign ?? { ruleset: rulesets[0]?.id ?? '', dice: 'server', options: {} }, setRules];
}

const DICE_MODES = [
  { id: 'server', name: 'The server rolls', about: 'Quickest, and checkable afterwards. Any die can still be typed.' },
  { id: 'table', name: 'The table rolls', about: 'Real dice. You are asked for each roll that matters.' },
] as const;

const ARMOUR_SCALES = [
  { id: 'ascending', name: 'Ascending', about: 'Higher is better: AC 17, and an attack bonus of +1.' },
  { id: 'descending', name: 'Descending', about: 'Lower is better: AC 2, and THAC0 18.' },
] as const;

interface RadioCardsProps<T> {
  legend: string;
  cards: readonly { id: T; name: string; about: string }[];
  value: T;
  onChange: (id: T) => void;
}

function RadioCards<T extends string>({ legend, cards, value, onChange }: RadioCardsProps<T>): JSX.Element {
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

function RuleOptionField(props: {
  option: RulesetView['options'][number];
  value: OptionValue;
  onChange: (value?: OptionValue) => void;
}): JSX.Element {
  const { option, value, onChange } = props;
  return (
    <div class="rule-option">
      <Field label={camelToLabel(option.id)} paths={[`options.${option.id}`]}>
        {typeof option.default === 'number' ? (
          <input
            type="number"
            min={option.range?.[0] ?? 0}
            max={option.range?.[1]}
            step={option.range ? 1 : 'any'}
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
            {selectOptions(option.values.map((allowed, index) => [index, formatOptionValue(allowed)]))}
          </select>
        )}
      </Field>
      <p class="muted">
        {inlineMarkdown(option.about)} <span class="rule-id">{option.rule}</span>
      </p>
    </div>
  );
}

export function HouseRulesFields(props: { rules: HouseRules; onChange: (rules: HouseRules) => void }): JSX.Element {
  const { rules, onChange } = props;
  const { rulesets } = useSession();
  const ruleset = useRuleset(rules.ruleset);
  const defaultsOf = (id: string): HouseRules['options'] =>
    Object.fromEntries(rulesets.find((item) => item.id === id)?.options.map((item) => [item.id, item.default]) ?? []);
  const [numbers, choices] = partition(ruleset?.options ?? [], ({ range }) => range !== undefined);
  const optionField = (option: RulesetView['options'][number]): JSX.Element => (
    <RuleOptionField
      key={`${rules.ruleset} ${option.id}`}
      option={option}
      value={(rules.options[option.id] as OptionValue | undefined) ?? option.default}
      onChange={(value) => onChange({ ...rules, options: { ...rules.options, [option.id]: value } })}
    />
  );
  return (
    <>
      <RadioCards
        legend="Ruleset"
        cards={rulesets}
        value={rules.ruleset}
        onChange={(id) => onChange({ ...rules, ruleset: id, options: defaultsOf(id) })}
      />
      <RadioCards
        legend="Dice"
        cards={DICE_MODES}
        value={rules.dice}
        onChange={(dice) => onChange({ ...rules, dice })}
      />
      <RadioCards
        legend="Armour scale"
        cards={ARMOUR_SCALES}
        value={rules.armour ?? 'ascending'}
        onChange={(armour) => onChange({ ...rules, armour })}
      />
      <details>
        <summary>Options</summary>
        {choices.map(optionField)}
      </details>
      <details>
        <summary>Numbers in the rules</summary>
        {numbers.map(optionField)}
      </details>
    </>
  );
}

import type { JSX } from 'preact';
import type { State } from '../api/shapes.js';
import { figuresOf } from '../combat/figures.js';
import { useRuleset } from '../shell/session.js';
import { Check, Field } from '../ui/form.js';
import { toggled } from '../ui/words.js';
import type { Blank } from './blanks.js';

type Choice = readonly [value: string, label: string];

interface Props {
  state: State;
  blank: Blank;
  /** Whose weapons and spells are on offer. */
  actors: readonly string[];
  value: unknown;
  onChange: (value: unknown) => void;
}

export const listOf = (value: unknown): string[] => [value ?? []].flat() as string[];

const plain = (ids: readonly string[]): Choice[] => [...new Set(ids)].map((id) => [id, id]);

function useChoices({ state, blank: { kind }, actors, value }: Props): Choice[] {
  const phases = useRuleset(state.ruleset)?.phases ?? [];
  const own = figuresOf(state, actors);
  if (kind === 'side') return plain(state.sides);
  if (kind === 'phase') return [...phases.map(({ id, name }): Choice => [id, name]), ['nextRound', 'next round']];
  if (kind === 'until') return [...plain(['step', 'round']), ['end', 'fight']];
  if (kind === 'spell') return plain([...own.flatMap(({ slots }) => Object.keys(slots ?? {})), ...listOf(value)]);
  if (kind === 'weapon' || kind === 'weapons')
    return plain([...own.flatMap(({ weapons }) => weapons ?? []), ...listOf(value)]);
  const figures = state.combatants.map(({ id, name }): Choice => [id, name]);
  return kind === 'one'
    ? figures
    : [...plain([...state.sides, ...state.combatants.flatMap(({ group }) => group ?? [])]), ...figures];
}

function Several({ blank, value, onChange, choices }: Props & { choices: readonly Choice[] }): JSX.Element {
  const change = (ids: string[]): void => onChange(ids.length > 0 || blank.required ? ids : undefined);
  return (
    <fieldset class="wide">
      <legend>{blank.label}</legend>
      <div class="row tight">
        {choices.map(([id, label]) => (
          <Check key={id} checked={listOf(value).includes(id)} onChange={() => change(toggled(listOf(value), id))}>
            {label}
          </Check>
        ))}
      </div>
    </fieldset>
  );
}

function BySide({ state, blank, value, onChange }: Props): JSX.Element {
  const numbers = new Map(Object.entries((value ?? {}) as Record<string, number>));
  const change = (side: string, typed: string): void => {
    if (typed === '') numbers.delete(side);
    else numbers.set(side, Number(typed));
    onChange(numbers.size > 0 ? Object.fromEntries(numbers) : undefined);
  };
  return (
    <div class="row wide by-side">
      {state.sides.map((side) => (
        <Field key={side} label={`${blank.label}, ${side}`}>
          <input
            type="number"
            defaultValue={numbers.get(side)}
            onInput={(event) => change(side, event.currentTarget.value)}
          />
        </Field>
      ))}
    </div>
  );
}

const poolsIn = (typed: string): string[][] =>
  typed
    .split('\n')
    .map((pool) =>
      pool
        .split(',')
        .map((id) => id.trim())
        .filter(Boolean),
    )
    .filter((pool) => pool.length > 0);

export function BlankField(props: Props): JSX.Element {
  const { blank, value, onChange } = props;
  const { kind, label, required } = blank;
  const choices = useChoices(props);
  const typed =
    (read: (text: string) => unknown) =>
    ({ currentTarget }: { currentTarget: { value: string } }): void =>
      onChange(currentTarget.value.trim() === '' ? undefined : read(currentTarget.value));

  if (kind === 'many' || kind === 'weapons') return <Several {...props} choices={choices} />;
  if (kind === 'bySide') return <BySide {...props} />;
  if (kind === 'flag')
    return (
      <Check checked={value === true} onChange={() => onChange(value ? undefined : true)}>
        {label}
      </Check>
    );
  if (kind === 'pools') {
    const pools = (value as string[][] | undefined)?.map((pool) => pool.join(', ')).join('\n');
    return (
      <Field label={label} wide>
        <textarea rows={5} required defaultValue={pools} onInput={typed(poolsIn)} />
      </Field>
    );
  }
  if (kind === 'number')
    return (
      <Field label={label}>
        <input type="number" required={required} defaultValue={value as number} onInput={typed(Number)} />
      </Field>
    );
  if (kind === 'text')
    return (
      <Field label={label} wide>
        <input required={required} defaultValue={value as string} onInput={typed(String)} />
      </Field>
    );
  return (
    <Field label={label}>
      <select required={required} value={(value as string | undefined) ?? ''} onChange={typed(String)}>
        <option value="">{required ? 'Choose…' : 'As usual'}</option>
        {choices.map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

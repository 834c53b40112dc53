import type { JSX } from 'preact';
import type { NeededRoll, TableDice, TableRoll } from '../api/types.js';
import { Field, formText } from '../ui/index.js';

/** The input for one roll. Its value goes to a command's `dice[name]`, or to `dice[name][of]` if `of` is set. */
export interface RollField {
  readonly name: string;
  readonly of?: string;
  readonly label: string;
  readonly dice: string;
  readonly value?: string;
  readonly required?: boolean;
}

export const rollFieldKey = ({ name, of }: RollField): string => JSON.stringify([name, of]);

export const rollFieldsFor = (needs: readonly NeededRoll[], required = false): RollField[] =>
  needs.flatMap(({ name, dice, keep, of }) =>
    (of ?? [undefined]).map((id) => ({
      name,
      of: id,
      label: id === undefined ? name : `${name}, ${id}`,
      dice: keep ? `${keep} of ${dice}` : dice,
      required,
    })),
  );

/** Adds the rolls that the server has asked for to the fields, and makes them required. */
export const withNeededRolls = (fields: readonly RollField[], needs: readonly NeededRoll[]): RollField[] => {
  const all = new Map(fields.map((field) => [rollFieldKey(field), field]));
  for (const field of rollFieldsFor(needs, true))
    all.set(rollFieldKey(field), { ...all.get(rollFieldKey(field)), ...field });
  return [...all.values()];
};

function parseRoll(typed: string): TableRoll {
  const faces = typed.split(/\D+/).filter(Boolean).map(Number);
  return faces.length === 1 ? (faces[0] ?? 0) : faces;
}

/** Reads the rolls that were typed. A field that is empty or unchanged is left out. */
export function readDice(data: FormData, fields: readonly RollField[]): TableDice {
  const dice = new Map<string, TableDice[string]>();
  for (const field of fields) {
    const typed = formText(data, rollFieldKey(field));
    if (typed === '' || typed === field.value) continue;
    const { name, of } = field;
    dice.set(name, of === undefined ? parseRoll(typed) : { ...(dice.get(name) as object), [of]: parseRoll(typed) });
  }
  return Object.fromEntries(dice);
}

interface Props {
  fields: readonly RollField[];
  /** The placeholder of the fields that may be left empty. */
  placeholder?: string;
  /** The label of the field that gets the focus when a dialog opens. */
  focusLabel?: string;
}

export function RollInputs({ fields, placeholder, focusLabel }: Props): JSX.Element {
  return (
    <>
      {fields.map((field) => (
        <Field
          key={rollFieldKey(field)}
          label={
            <>
              {field.label} <span class="muted">{field.dice}</span>
            </>
          }
        >
          <input
            class="die-field"
            name={rollFieldKey(field)}
            inputMode="numeric"
            autocomplete="off"
            pattern="\s*\d+([\s,+]+\d+)*\s*"
            title="The number rolled, without modifiers, or each face with spaces between"
            placeholder={field.required ? undefined : placeholder}
            defaultValue={field.value}
            required={field.required}
            autofocus={field.label === focusLabel}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
      ))}
    </>
  );
}

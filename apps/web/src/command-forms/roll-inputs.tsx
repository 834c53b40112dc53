import type { JSX } from 'preact';
import type { Failure } from '../api/problem-wording.js';
import type { CombatState, NeededRoll, TableDice, TableRoll } from '../api/types.js';
import { Field, formText } from '../ui/index.js';
import { rollLabel } from './roll-labels.js';

/** The input for one roll. Its value goes to a command's `dice[name]`, or to `dice[name][of]` if `of` is set. */
export interface RollField {
  readonly name: string;
  readonly of?: string;
  /** The entry that the roll is for, where one form holds the rolls of several. */
  readonly entry?: number;
  readonly dice: string;
  readonly value?: string;
  readonly required?: boolean;
  /** Whether the roll is the table's, so that the server does not make it if the field is left empty. */
  readonly atTable?: boolean;
}

const rollName = ({ name, of }: RollField): string => (of === undefined ? name : `${name}/${of}`);

export const rollFieldKey = (field: RollField): string =>
  field.entry === undefined ? rollName(field) : `${field.entry} ${rollName(field)}`;

export const rollFieldsFor = (needs: readonly NeededRoll[], required = false): RollField[] =>
  needs.flatMap(({ name, dice, keep, of }) =>
    (of ?? [undefined]).map((id) => ({
      name,
      of: id,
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

/** Why these dice cannot show this roll, if they cannot. `dice` reads `2d6`, or `highest of 2d6`. */
function whyImpossible(roll: TableRoll, dice: string): string | undefined {
  const [, keep, howMany, faces] = /^(\w+ of )?(\d*)d(\d+)(?:[-+]\d+)?$/i.exec(dice) ?? [];
  // Other kinds of dice, and a face that reads 0, are left to the server.
  if (faces === undefined || (/^100?$/.test(faces) && [roll].flat().includes(0))) return undefined;
  const [count, sides] = [Number(howMany || 1), Number(faces)];
  const [least, most] = keep ? [1, sides] : [count, count * sides];
  const isPossible =
    typeof roll === 'number'
      ? roll >= least && roll <= most
      : roll.length === count && roll.every((face) => face >= 1 && face <= sides);
  const orFaces = count > 1 ? `, or ${count} faces` : '';
  const shown = [roll].flat().join(' ');
  return isPossible ? undefined : `${shown} cannot be rolled on ${dice}. Give ${least} to ${most}${orFaces}.`;
}

/** Finds the typed rolls that their dice cannot show, so that each is marked in its own field. */
export function checkDice(data: FormData, fields: readonly RollField[]): Failure | undefined {
  const errors = fields.flatMap((field) => {
    const typed = formText(data, rollFieldKey(field));
    const message = typed === '' ? undefined : whyImpossible(parseRoll(typed), field.dice);
    return message === undefined ? [] : { path: rollFieldKey(field), message };
  });
  return errors[0] && { message: errors[0].message, extras: { errors } };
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
  state: CombatState;
  fields: readonly RollField[];
  /** The placeholder of the fields that may be left empty. */
  placeholder?: string;
  /** The key of the field that gets the focus when a dialog opens. */
  focusKey?: string;
}

export function RollInputs({ state, fields, placeholder, focusKey }: Props): JSX.Element {
  return (
    <>
      {fields.map((field) => (
        <Field
          key={rollFieldKey(field)}
          label={
            <>
              {field.entry !== undefined && `Entry ${field.entry}: `}
              {rollLabel(state, rollName(field))} <span class="muted">{field.dice}</span>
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
            autofocus={rollFieldKey(field) === focusKey}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
      ))}
    </>
  );
}

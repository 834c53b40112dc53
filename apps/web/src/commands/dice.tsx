import type { JSX } from 'preact';
import type { Need, TableDice, TableRoll } from '../api/shapes.js';
import { Field, textOf } from '../ui/form.js';

/** One field for one roll. `name` is its name in a command's `dice`, and `of` the combatant under that name. */
export interface DieSlot {
  readonly name: string;
  readonly of?: string;
  readonly label: string;
  readonly dice: string;
  readonly value?: string;
  readonly required?: boolean;
}

export const slotKey = ({ name, of }: DieSlot): string => JSON.stringify([name, of]);

export const slotsOf = (needs: readonly Need[], required = false): DieSlot[] =>
  needs.flatMap(({ name, dice, keep, of }) =>
    (of ?? [undefined]).map((one) => ({
      name,
      of: one,
      label: one === undefined ? name : `${name}, ${one}`,
      dice: keep ? `${keep} of ${dice}` : dice,
      required,
    })),
  );

/** The slots so far, and those that the server has now asked for. */
export const withNeeds = (slots: readonly DieSlot[], needs: readonly Need[]): DieSlot[] => {
  const all = new Map(slots.map((slot) => [slotKey(slot), slot]));
  for (const slot of slotsOf(needs, true)) all.set(slotKey(slot), { ...all.get(slotKey(slot)), ...slot });
  return [...all.values()];
};

function rollIn(typed: string): TableRoll {
  const faces = typed.split(/\D+/).filter(Boolean).map(Number);
  return faces.length === 1 ? (faces[0] ?? 0) : faces;
}

/** The rolls that were typed, less those left as they were. */
export function diceIn(data: FormData, slots: readonly DieSlot[]): TableDice {
  const dice = new Map<string, TableDice[string]>();
  for (const slot of slots) {
    const typed = textOf(data, slotKey(slot));
    if (typed === '' || typed === slot.value) continue;
    const { name, of } = slot;
    dice.set(name, of === undefined ? rollIn(typed) : { ...(dice.get(name) as object), [of]: rollIn(typed) });
  }
  return Object.fromEntries(dice);
}

interface Props {
  slots: readonly DieSlot[];
  /** What an empty field stands for. */
  blank?: string;
  /** The label of the one that has the focus when a dialog opens. */
  first?: string;
}

export function DieFields({ slots, blank, first }: Props): JSX.Element {
  return (
    <>
      {slots.map((slot) => (
        <Field
          key={slotKey(slot)}
          label={
            <>
              {slot.label} <span class="muted">{slot.dice}</span>
            </>
          }
        >
          <input
            class="die-field"
            name={slotKey(slot)}
            inputMode="numeric"
            autocomplete="off"
            pattern="\s*\d+([\s,+]+\d+)*\s*"
            title="The number rolled, without modifiers, or each face with spaces between"
            placeholder={slot.required ? undefined : blank}
            defaultValue={slot.value}
            required={slot.required}
            autofocus={slot.label === first}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
      ))}
    </>
  );
}

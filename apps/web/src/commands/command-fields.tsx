import type { JSX } from 'preact';
import type { Order, State } from '../api/shapes.js';
import { useRuleset } from '../shell/session.js';
import { Field } from '../ui/form.js';
import { BlankField, listOf } from './blank-field.js';
import { blanksOf } from './blanks.js';
import { verbFor } from './labels.js';

/** A new command of this type, about these combatants. */
export function orderFor(type: string, about: readonly string[]): Order {
  const subject = blanksOf(type).find(({ kind, required }) => required && (kind === 'one' || kind === 'many'));
  if (!subject || about.length === 0) return { type };
  return { type, [subject.name]: subject.kind === 'one' ? about[0] : about };
}

interface Props {
  state: State;
  order: Order;
  /** Its type can be changed too. */
  anyType?: boolean;
  onChange: (order: Order) => void;
}

/** The fields of any command, whether the rules would allow it or not. */
export function CommandFields({ state, order, anyType, onChange }: Props): JSX.Element {
  const types = useRuleset(state.ruleset)?.commands.filter((type) => type !== 'join' || type === order.type) ?? [];
  const actors = listOf(order.actor);
  return (
    <div class="row">
      {anyType && (
        <Field label="Command">
          <select value={order.type} onChange={(event) => onChange(orderFor(event.currentTarget.value, actors))}>
            {types.map((type) => (
              <option key={type} value={type}>
                {verbFor(type)}
              </option>
            ))}
          </select>
        </Field>
      )}
      {blanksOf(order.type).map((blank) => (
        <BlankField
          key={`${order.type} ${blank.name}`}
          state={state}
          blank={blank}
          actors={actors}
          value={order[blank.name]}
          onChange={(value) => onChange({ ...order, [blank.name]: value })}
        />
      ))}
    </div>
  );
}

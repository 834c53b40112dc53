import type { JSX } from 'preact';
import type { State } from '../api/shapes.js';
import { useRuleset, useSession } from '../shell/session.js';
import { Button } from '../ui/button.js';
import { Field, Form, textOf } from '../ui/form.js';
import { RuleNote } from '../ui/rule-note.js';
import type { Orders, Refusal } from './orders.js';

export function RefusalNote({
  state,
  refusal,
  orders,
}: {
  state: State;
  refusal: Refusal;
  orders: Orders;
}): JSX.Element {
  const { order, trouble } = refusal;
  const { isReferee } = useSession();
  const rule = useRuleset(state.ruleset)?.rules.find(({ id }) => id === trouble.extras.rule);
  return (
    <div class="trouble stack">
      <div class="heading">
        <p role="alert">{trouble.message}</p>
        <Button quiet hotkey="Escape" onClick={orders.dismiss}>
          Dismiss
        </Button>
      </div>
      {rule && <RuleNote rule={rule} open />}
      {order && isReferee && trouble.extras.overridable && (
        <Form
          class="row"
          focus={refusal}
          onSubmit={(data) => orders.give({ ...order, override: textOf(data, 'reason') })}
        >
          <Field label="Reason to allow it" wide>
            <input name="reason" required autocomplete="off" />
          </Field>
          <Button submit>Override</Button>
        </Form>
      )}
    </div>
  );
}

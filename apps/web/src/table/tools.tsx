import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Order, State } from '../api/shapes.js';
import { CommandFields, orderFor } from '../commands/command-fields.js';
import { verbFor } from '../commands/labels.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Form } from '../ui/form.js';

const TOOLS: readonly (readonly [type: string, label: string, key?: string])[] = [
  ['damage', 'Damage', '-'],
  ['heal', 'Heal', '+'],
  ['condition', 'Condition', '!'],
  ['clearCondition', 'Clear'],
  ['roll', 'Roll', '#'],
  ['note', 'Note', '"'],
  ['join', 'Join'],
  ['leave', 'Leave'],
  ['unhide', 'Unhide'],
  ['attack', 'Anything else…', '/'],
  ['resolve', 'Play it out…'],
  ['end', 'End'],
];

/** The referee's standing powers. Each starts out about the combatants who are picked. */
export function Tools(props: { state: State; about: readonly string[]; onDraft: (order: Order) => void }): JSX.Element {
  const { combatants } = props.state;
  const useless = [
    !combatants.some(({ hidden }) => hidden) && 'unhide',
    !combatants.some(({ conditions }) => conditions.length > 0) && 'clearCondition',
  ];
  return (
    <div class="row tight tools" role="group" aria-label="The referee">
      {TOOLS.filter(([type]) => !useless.includes(type)).map(([type, label, key]) => (
        <Button key={type} quiet hotkey={key} onClick={() => props.onDraft(orderFor(type, props.about))}>
          {label}
        </Button>
      ))}
    </div>
  );
}

export function OrderDialog(props: {
  state: State;
  draft: Order;
  onGive: (order: Order) => void;
  onClose: () => void;
}): JSX.Element {
  const [order, setOrder] = useState(props.draft);
  const anyType = props.draft.type === 'attack';
  return (
    <Dialog title={anyType ? 'Anything else' : verbFor(order.type)} onClose={props.onClose}>
      <Form class="stack" onSubmit={() => props.onGive(order)}>
        {anyType && (
          <p class="muted">If a rule stands in the way you are told which, and may be able to override it.</p>
        )}
        {order.type === 'end' && <p>After the end only corrections are taken, and the server's dice can be checked.</p>}
        <CommandFields state={props.state} order={order} anyType={anyType} onChange={setOrder} />
        <div>
          <Button primary submit hotkey="Enter">
            {verbFor(order.type)}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { State } from '../api/shapes.js';
import { figureOf, nameOf } from '../combat/figures.js';
import { diceIn, DieFields, type DieSlot } from '../commands/dice.js';
import { detailOf, verbOf } from '../commands/labels.js';
import { Button } from '../ui/button.js';
import { Check, Form } from '../ui/form.js';
import { Alert } from '../ui/page.js';
import type { Question } from './orders.js';

const SEVERAL = /\b(?!1d)\d+d/;

/** Initiative may be rolled once for a whole group. */
function byGroup(state: State, slots: readonly DieSlot[]): DieSlot[] {
  const named = slots.map((slot): [string, DieSlot] => {
    const name = figureOf(state, slot.name)?.group ?? slot.name;
    return [name, { ...slot, name, label: name }];
  });
  return [...new Map(named).values()];
}

export function DicePrompt({ state, question }: { state: State; question: Question }): JSX.Element {
  const { order, trouble, reply } = question;
  const [together, setTogether] = useState(true);
  const fewer = order.type === 'rollInitiative' ? byGroup(state, question.slots) : question.slots;
  const slots = together ? fewer : question.slots;
  const [actor, target] = [order.actor, order.target].map((id) => typeof id === 'string' && nameOf(state, id));
  return (
    <Form class="stack" focus={question} onSubmit={(data) => reply(diceIn(data, slots))}>
      <h2>
        {actor && `${actor}: `}
        {verbOf(order)}
        {target && ` → ${target}`} <span class="muted">{detailOf(order)}</span>
      </h2>
      <Alert trouble={trouble} />
      <div class="row">
        <DieFields slots={slots} blank={state.dice === 'server' ? 'server' : undefined} />
        <Button primary submit>
          Enter the dice
        </Button>
        <Button quiet hotkey="Escape" onClick={() => reply()}>
          Cancel
        </Button>
      </div>
      {fewer.length < question.slots.length && (
        <Check checked={together} onChange={() => setTogether(!together)}>
          One roll for each group
        </Check>
      )}
      <p class="muted">
        As rolled, without modifiers
        {slots.some(({ dice }) => SEVERAL.test(dice)) && ', and several dice as their faces: 3 5'}.{' '}
        {state.dice === 'server'
          ? 'The server rolls what you leave empty.'
          : 'If an empty one turns out to be needed, you are asked for it.'}
      </p>
    </Form>
  );
}

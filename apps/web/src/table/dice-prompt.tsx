import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Failure } from '../api/problem-wording.js';
import type { CombatState } from '../api/types.js';
import { findCombatant, nameOf } from '../combatants/names-and-groups.js';
import { checkDice, readDice, type RollField, RollInputs } from '../command-forms/roll-inputs.js';
import { Button, Checkbox, Form } from '../ui/index.js';
import { commandDetail, commandLabel } from '../utils/command-labels.js';
import type { DiceRequest } from './use-command-sender.js';

const SEVERAL_DICE = /\b(?!1d)\d+d/;

/** Merges the fields of a group's members, because initiative may be rolled once for a whole group. */
function oneFieldPerGroup(state: CombatState, fields: readonly RollField[]): RollField[] {
  const named = fields.map((field): [string, RollField] => {
    const name = findCombatant(state, field.name)?.group ?? field.name;
    return [name, { ...field, name }];
  });
  return [...new Map(named).values()];
}

export function DicePrompt({ state, diceRequest }: { state: CombatState; diceRequest: DiceRequest }): JSX.Element {
  const { command, error, reply } = diceRequest;
  const [rollByGroup, setRollByGroup] = useState(true);
  const groupFields =
    command.type === 'rollInitiative' ? oneFieldPerGroup(state, diceRequest.fields) : diceRequest.fields;
  const fields = rollByGroup ? groupFields : diceRequest.fields;
  const serverRolls = !fields.some(({ atTable, required }) => atTable || required);
  const [badDice, setBadDice] = useState<Failure>();
  const submit = (data: FormData): void => {
    const failure = checkDice(data, fields);
    setBadDice(failure);
    if (!failure) reply(readDice(data, fields));
  };
  const [actor, target] = [command.actor, command.target].map((id) => typeof id === 'string' && nameOf(state, id));
  return (
    <Form class="stack" draft={JSON.stringify(command)} focus={diceRequest} error={badDice ?? error} onSubmit={submit}>
      <h2>
        {actor && `${actor}: `}
        {commandLabel(command)}
        {target && ` → ${target}`} <span class="muted">{commandDetail(command)}</span>
      </h2>
      <div class="row">
        <RollInputs state={state} fields={fields} placeholder={serverRolls ? 'server' : undefined} />
        <Button primary submit>
          Enter the dice
        </Button>
        <Button quiet hotkey="Escape" onClick={() => reply()}>
          Cancel
        </Button>
      </div>
      {groupFields.length < diceRequest.fields.length && (
        <Checkbox checked={rollByGroup} onChange={() => setRollByGroup(!rollByGroup)}>
          One roll for each group
        </Checkbox>
      )}
      <p class="muted">
        As rolled, without modifiers
        {fields.some(({ dice }) => SEVERAL_DICE.test(dice)) && ', and several dice as their faces: 3 5'}.{' '}
        {serverRolls
          ? 'The server rolls what you leave empty.'
          : 'If an empty one turns out to be needed, you are asked for it.'}
      </p>
    </Form>
  );
}

import type { JSX } from 'preact';
import type { CombatState, Command } from '../api/types.js';
import { newCommand } from '../command-forms/command-form-fields.js';
import { Button } from '../ui/index.js';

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

/** Buttons for the commands that the referee may send at any time. Each form opens with the picked combatants. */
export function RefereeTools(props: {
  state: CombatState;
  pickedIds: readonly string[];
  onOpenForm: (command: Command) => void;
}): JSX.Element {
  const { combatants } = props.state;
  const inapplicable = [
    !combatants.some(({ hidden }) => hidden) && 'unhide',
    !combatants.some(({ conditions }) => conditions.length > 0) && 'clearCondition',
  ];
  return (
    <div class="row tight referee-tools" role="group" aria-label="The referee">
      {TOOLS.filter(([type]) => !inapplicable.includes(type)).map(([type, label, key]) => (
        <Button key={type} quiet hotkey={key} onClick={() => props.onOpenForm(newCommand(type, props.pickedIds))}>
          {label}
        </Button>
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import type { CombatState } from '../api/types.js';
import { newCommand } from '../command-forms/command-form-fields.js';
import { Button } from '../ui/index.js';
import type { CommandDraft } from './command-dialog.js';

const REFEREE_TOOLS: readonly (readonly [type: string, label: string, key?: string])[] = [
  ['damage', 'Damage', '-'],
  ['heal', 'Heal', '+'],
  ['condition', 'Condition', '!'],
  ['clearCondition', 'Clear'],
  ['roll', 'Roll', '#'],
  ['note', 'Note', '"'],
  ['join', 'Join'],
  ['leave', 'Leave'],
  ['unhide', 'Unhide'],
  ['resolve', 'Play it out…'],
  ['end', 'End'],
];

interface Props {
  state: CombatState;
  actors: readonly string[];
  onOpenForm: (draft: CommandDraft) => void;
}

/** Buttons for the commands that the referee may send at any time. No form comes with a target already ticked. */
export function RefereeTools({ state: { combatants }, actors, onOpenForm }: Props): JSX.Element {
  const inapplicable = [
    !combatants.some(({ hidden }) => hidden) && 'unhide',
    !combatants.some(({ conditions }) => conditions.length > 0) && 'clearCondition',
  ];
  const anythingElse = { command: newCommand('attack', actors), title: 'Anything else', anyType: true };
  return (
    <div class="row tight table-tools" role="group" aria-label="The referee">
      {REFEREE_TOOLS.filter(([type]) => !inapplicable.includes(type)).map(([type, label, key]) => (
        <Button key={type} quiet hotkey={key} onClick={() => onOpenForm({ command: { type } })}>
          {label}
        </Button>
      ))}
      <Button quiet hotkey="/" onClick={() => onOpenForm(anythingElse)}>
        Anything else…
      </Button>
    </div>
  );
}

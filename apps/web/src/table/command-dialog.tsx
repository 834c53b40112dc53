import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CombatState, Command } from '../api/types.js';
import { CommandFormFields } from '../command-forms/command-form-fields.js';
import { Dialog, Form, SubmitRow } from '../ui/index.js';
import { commandTypeLabel } from '../utils/command-labels.js';

export function CommandDialog(props: {
  state: CombatState;
  draft: Command;
  onSend: (command: Command) => void;
  onClose: () => void;
}): JSX.Element {
  const [command, setCommand] = useState(props.draft);
  // "Anything else" opens as an attack, and lets the referee change the type.
  const anyType = props.draft.type === 'attack';
  return (
    <Dialog title={anyType ? 'Anything else' : commandTypeLabel(command.type)} onClose={props.onClose}>
      <Form class="stack" onSubmit={() => props.onSend(command)}>
        {anyType && (
          <p class="muted">If a rule stands in the way you are told which, and may be able to override it.</p>
        )}
        {command.type === 'end' && (
          <p>After the end only corrections are taken, and the server's dice can be checked.</p>
        )}
        <CommandFormFields state={props.state} command={command} anyType={anyType} onChange={setCommand} />
        <SubmitRow primary hotkey="Enter">
          {commandTypeLabel(command.type)}
        </SubmitRow>
      </Form>
    </Dialog>
  );
}

import type { JSX } from 'preact';
import type { Command } from '../api/types.js';
import { CommandFormFields } from '../command-forms/command-form-fields.js';
import { WinnerField } from '../fight-ending/winner-field.js';
import { Dialog, Form, SubmitRow } from '../ui/index.js';
import { commandTypeLabel } from '../utils/command-labels.js';
import { RefusalNote } from './refusal-note.js';
import type { SenderProps } from './use-command-sender.js';

/** A command that is completed in a dialog before it is sent. */
export interface CommandDraft {
  readonly command: Command;
  readonly title?: string;
  /** Whether the user may change the command's type as well. */
  readonly anyType?: boolean;
  /** The fields to ask for. By default, all that the command has. */
  readonly only?: readonly string[];
}

export interface DialogProps extends SenderProps {
  onClose: () => void;
}

type Props = DialogProps & { draft: CommandDraft; onChange: (draft: CommandDraft) => void };

/** The dialog stays open until its command is accepted, so that a refusal loses nothing. */
export function CommandDialog({ state, sender, draft, onChange, onClose }: Props): JSX.Element {
  const { command, title = commandTypeLabel(command.type), anyType, only } = draft;
  const { refusal } = sender;
  const isAboutFields = refusal?.error.extras?.errors?.every(({ path }) => path !== 'override');
  const send = (): void =>
    sender.send(command, command.type === 'roll' ? [{ name: 'roll', dice: String(command.roll) }] : []);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form class="stack" error={isAboutFields ? refusal?.error : undefined} onSubmit={send}>
        {anyType && (
          <p class="muted">If a rule stands in the way you are told which, and may be able to override it.</p>
        )}
        {command.type === 'end' && (
          <>
            <p>After the end only corrections and disputes are taken, and the server's dice can be checked.</p>
            <WinnerField
              state={state}
              winner={command.winner as string | undefined}
              onChange={(winner) => onChange({ ...draft, command: { ...command, winner } })}
            />
          </>
        )}
        <CommandFormFields
          state={state}
          command={command}
          anyType={anyType}
          only={only}
          onChange={(changed) => {
            sender.dismiss();
            onChange({ ...draft, command: changed });
          }}
        />
        <SubmitRow primary hotkey="Enter">
          {only ? 'Send' : commandTypeLabel(command.type)}
        </SubmitRow>
      </Form>
      {refusal && !isAboutFields && <RefusalNote state={state} refusal={refusal} sender={sender} />}
    </Dialog>
  );
}

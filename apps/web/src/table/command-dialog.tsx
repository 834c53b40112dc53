import type { JSX } from 'preact';
import type { Command, NeededRoll } from '../api/types.js';
import { useCounter } from '../api/use-resource.js';
import { CommandFormFields } from '../command-forms/command-form-fields.js';
import { WinnerField } from '../fight-ending/winner-field.js';
import { Dialog, Form, SubmitRow } from '../ui/index.js';
import { commandTypeLabel } from '../utils/command-labels.js';
import { LibraryPicker } from './library-picker.js';
import { RefusalNote } from './refusal-note.js';
import type { SenderProps } from './use-command-sender.js';

/** A command that is completed in a dialog before it is sent. */
export interface CommandDraft {
  readonly command: Command;
  readonly title?: string;
  /** Whether the user may change the command's type as well. */
  readonly anyType?: boolean;
  /** Whether the library's conditions, or its spells and weapons, are there to pick from. */
  readonly common?: boolean;
  /** The fields to ask for. By default, all that the command has. */
  readonly only?: readonly string[];
}

export interface DialogProps extends SenderProps {
  onClose: () => void;
}

type Props = DialogProps & { draft: CommandDraft; onChange: (draft: CommandDraft) => void };

/** The rolls to ask for at once. The server asks for any other that it needs from the table. */
function rollsOf({ type, roll, weapon }: Command): NeededRoll[] {
  if (type === 'roll') return [{ name: 'roll', dice: String(roll) }];
  const hasSave = (weapon as { save?: string } | undefined)?.save !== undefined;
  return hasSave
    ? [
        { name: 'attack', dice: '1d20' },
        { name: 'save', dice: '1d20', byTargets: true },
      ]
    : [];
}

/** The dialog stays open until its command is accepted, so that a refusal loses nothing. */
export function CommandDialog({ state, sender, draft, onChange, onClose }: Props): JSX.Element {
  const { command, title = commandTypeLabel(command.type), anyType, common, only } = draft;
  const [picks, countPick] = useCounter();
  const { refusal } = sender;
  const isAboutFields = refusal?.error.extras?.errors?.every(({ path }) => path !== 'override');
  const send = (): void => sender.send(command, rollsOf(command));
  const change = (changed: Command): void => {
    sender.dismiss();
    onChange({ ...draft, command: changed });
  };
  const pick = (picked: Command): void => {
    change(picked);
    countPick();
  };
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
        {common && <LibraryPicker command={command} onPick={pick} />}
        <CommandFormFields
          key={picks}
          state={state}
          command={command}
          anyType={anyType}
          only={only}
          onChange={change}
        />
        <SubmitRow primary hotkey="Enter">
          {only ? 'Send' : commandTypeLabel(command.type)}
        </SubmitRow>
      </Form>
      {refusal && !isAboutFields && <RefusalNote state={state} refusal={refusal} sender={sender} />}
    </Dialog>
  );
}

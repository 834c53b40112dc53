import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { CombatState, Replay } from '../api/types.js';
import { newCommand } from '../command-forms/command-form-fields.js';
import { DisputesContext } from '../disputes/disputes-context.js';
import { mayTakeBack } from '../players/own-characters.js';
import { useSession } from '../session/session-context.js';
import { Button } from '../ui/index.js';
import type { CommandDraft } from './command-dialog.js';
import type { SenderProps } from './use-command-sender.js';

const REFEREE_TOOLS: readonly (readonly [type: string, label: string, key?: string])[] = [
  ['damage', 'Damage', '-'],
  ['heal', 'Heal', '+'],
  ['condition', 'Condition', '!'],
  ['clearCondition', 'Clear'],
  ['save', 'Save', '$'],
  ['morale', 'Morale'],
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
    !combatants.some(({ morale }) => morale !== undefined) && 'morale',
    !combatants.some(({ hidden }) => hidden) && 'unhide',
    !combatants.some(({ conditions }) => conditions.length > 0) && 'clearCondition',
  ];
  const anythingElse = { command: newCommand('attack', actors), title: 'Anything else', anyType: true };
  const improvised = {
    command: { ...newCommand('cast', actors), spell: {} },
    title: 'A spell or a flask',
    common: true,
  };
  return (
    <div class="row tight table-tools" role="group" aria-label="The referee">
      {REFEREE_TOOLS.filter(([type]) => !inapplicable.includes(type)).map(([type, label, key]) => (
        <Button
          key={type}
          quiet
          hotkey={key}
          onClick={() => onOpenForm({ command: { type }, common: type === 'condition' })}
        >
          {label}
        </Button>
      ))}
      <Button quiet hotkey="%" onClick={() => onOpenForm(improvised)}>
        Spell or flask
      </Button>
      <Button quiet hotkey="/" onClick={() => onOpenForm(anythingElse)}>
        Anything else…
      </Button>
    </div>
  );
}

export const checkDraft = (actor: string): CommandDraft => ({
  command: { type: 'roll', actor, roll: '1d20' },
  title: 'A check',
  only: ['roll', 'note', 'atLeast', 'atMost'],
});

type PlayerProps = SenderProps & Pick<Props, 'onOpenForm'> & { rounds: readonly Replay[] };

/** What a player may do at any time. */
export function PlayerTools({ state, sender, rounds, onOpenForm }: PlayerProps): JSX.Element {
  const { me } = useSession();
  const disputeSeqs = useContext(DisputesContext).all.flatMap(({ events }) => events.map(({ seq }) => seq));
  return (
    <div class="row tight table-tools" role="group" aria-label="The player">
      <Button quiet onClick={() => onOpenForm({ command: { type: 'note' }, only: ['note'] })}>
        Add a note
      </Button>
      {mayTakeBack(state, me, rounds, disputeSeqs) && (
        <Button quiet onClick={() => sender.undo(1)}>
          Take back my last entry
        </Button>
      )}
    </div>
  );
}

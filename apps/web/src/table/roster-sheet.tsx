import type { JSX } from 'preact';
import { path } from '../api/http-client.js';
import type { CombatState } from '../api/types.js';
import { useResource } from '../api/use-resource.js';
import { ArmourContext } from '../character-sheet/armour-scale.js';
import { CombatantSheet } from '../character-sheet/combatant-sheet.js';
import { findCombatant } from '../combatants/names-and-groups.js';
import { Button, ErrorAlert } from '../ui/index.js';
import type { CommandDraft } from './command-dialog.js';
import type { SenderProps } from './use-command-sender.js';

type Props = SenderProps & { id: string; onOpenForm: (draft: CommandDraft) => void };

/** The sheet that the referee sees under a combatant's row. */
export function RosterSheet({ state, sender, id, onOpenForm }: Props): JSX.Element {
  const { value, error, stale } = useResource<CombatState>(path`/combats/${state.id}?sheets=true`, state.seq);
  const combatant = value && findCombatant(value, id);
  return (
    <div class="roster-sheet" aria-busy={stale}>
      <ErrorAlert error={error} />
      {combatant && (
        <ArmourContext.Provider value={state}>
          <CombatantSheet
            combatant={combatant}
            mayRoll={combatant.status === 'up'}
            onSave={(actor, against) => sender.send({ type: 'save', actor, against }, [{ name: 'save', dice: '1d20' }])}
          >
            <Button quiet onClick={() => onOpenForm({ command: { type: 'edit', actor: id } })}>
              Edit the sheet…
            </Button>
            {combatant.status === 'left' && (
              <Button onClick={() => sender.send({ type: 'rejoin', actor: id })}>Bring back</Button>
            )}
          </CombatantSheet>
        </ArmourContext.Provider>
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { path } from '../api/http-client.js';
import type { CombatState } from '../api/types.js';
import { useResource } from '../api/use-resource.js';
import { ArmourContext } from '../character-sheet/armour-scale.js';
import { CombatantSheet } from '../character-sheet/combatant-sheet.js';
import { useSession } from '../session/session-context.js';
import { Button } from '../ui/index.js';
import { ownCombatants } from './own-characters.js';

interface Props {
  state: CombatState;
  onSave: (actor: string, against: string) => void;
  onCheck: (actor: string) => void;
}

/** The sheets of a player's own characters, with a button for each save. */
export function OwnSheets({ state, onSave, onCheck }: Props): JSX.Element {
  const { id, seq } = state;
  const mayRoll = state.status === 'open';
  const { value } = useResource<CombatState>(path`/combats/${id}?sheets=true`, seq);
  const { me } = useSession();
  return (
    <ArmourContext.Provider value={state}>
      {value &&
        ownCombatants(value, me).map((combatant) => (
          <CombatantSheet key={combatant.id} combatant={combatant} mayRoll={mayRoll} onSave={onSave}>
            <Button disabled={!mayRoll} onClick={() => onCheck(combatant.id)}>
              Another check…
            </Button>
          </CombatantSheet>
        ))}
    </ArmourContext.Provider>
  );
}

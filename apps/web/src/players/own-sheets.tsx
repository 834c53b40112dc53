import { compact } from 'es-toolkit';
import type { JSX } from 'preact';
import { path } from '../api/http-client.js';
import type { Combatant, CombatState } from '../api/types.js';
import { useResource } from '../api/use-resource.js';
import { ArmourContext, useTableScale } from '../character-sheet/armour-scale.js';
import { sheetSummary } from '../character-sheet/sheet-summary.js';
import { useSession } from '../session/session-context.js';
import { Button } from '../ui/index.js';
import { camelToLabel, displayName } from '../utils/format.js';
import { ownCombatants } from './own-characters.js';

interface Props {
  state: CombatState;
  onSave: (actor: string, against: string) => void;
  onCheck: (actor: string) => void;
}

function OwnSheet({ state, combatant, onSave, onCheck }: Props & { combatant: Combatant }): JSX.Element {
  const { id, sheet, conditions, wielding } = combatant;
  const name = displayName(id, combatant.name);
  const scale = useTableScale();
  const facts = [
    sheet?.class,
    sheet && sheetSummary(sheet, scale),
    wielding.length > 0 && `in hand: ${wielding.join(', ')}`,
  ];
  const mayRoll = state.status === 'open';
  return (
    <section class="panel stack own-sheet" aria-label={`Sheet of ${name}`}>
      <p>
        <b class="name">{name}</b> {compact(facts).join(' · ')}{' '}
        {conditions.map((condition) => (
          <span key={condition} class="tag">
            {condition}
          </span>
        ))}
      </p>
      <div class="row tight" role="group" aria-label={`Rolls of ${name}`}>
        <span class="caption">Save against</span>
        {Object.entries(sheet?.savesNeeded ?? {}).map(([kind, needed]) => (
          <Button key={kind} disabled={!mayRoll} onClick={() => onSave(id, kind)}>
            {camelToLabel(kind)} <small>{needed}</small>
          </Button>
        ))}
        <Button disabled={!mayRoll} onClick={() => onCheck(id)}>
          Another check…
        </Button>
      </div>
    </section>
  );
}

/** The sheets of a player's own characters, with a button for each save. */
export function OwnSheets(props: Props): JSX.Element {
  const { id, seq } = props.state;
  const { value } = useResource<CombatState>(path`/combats/${id}?sheets=true`, seq);
  const { me } = useSession();
  return (
    <ArmourContext.Provider value={props.state}>
      {value &&
        ownCombatants(value, me).map((combatant) => <OwnSheet key={combatant.id} combatant={combatant} {...props} />)}
    </ArmourContext.Provider>
  );
}

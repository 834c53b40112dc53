import type { JSX } from 'preact';
import type { CombatState, NeededRoll } from '../api/types.js';
import { findCombatant, groupCombatants, groupName, nameOf } from '../combatants/names-and-groups.js';
import { Button } from '../ui/index.js';
import { PickerRow } from './picker-row.js';
import type { SenderProps } from './use-command-sender.js';

type DueCommand = NonNullable<CombatState['due']>[number]['command'];

/** The rolls of a command that is due, for a referee who types the server's dice. */
function rollsOf(state: CombatState, command: DueCommand): NeededRoll[] {
  if (command.type === 'morale') return [{ name: 'morale', dice: '2d6' }];
  const effect = findCombatant(state, command.actor)?.effects?.find(({ name }) => name === command.name);
  return Object.entries({ damage: effect?.ongoingDamage, heal: effect?.ongoingHeal }).flatMap(([name, dice]) =>
    typeof dice === 'string' && /d/i.test(dice) ? { name, dice } : [],
  );
}

/** What the referee should not forget, each as one button: morale, a fire or a poison, and what the broken do. */
export function DueRow({ state, sender }: SenderProps): JSX.Element | null {
  const { due = [] } = state;
  const broken = state.combatants.filter(({ status, conditions }) => status === 'up' && conditions.includes('broken'));
  if (due.length + broken.length === 0) return null;
  return (
    <PickerRow label="Due" caption="Due">
      {due.map(({ command, why }, index) => (
        <Button
          key={JSON.stringify(command)}
          class="due"
          hotkey={index === 0 ? ',' : undefined}
          onClick={() => sender.send({ ...command }, rollsOf(state, command))}
        >
          {command.type === 'morale' ? 'Check morale' : nameOf(state, command.actor)} <small>{why}</small>
        </Button>
      ))}
      {groupCombatants(broken).flatMap((group) =>
        Object.entries({ Flee: 'fled', Yield: 'yielded' }).map(([label, reason]) => (
          <Button
            key={`${group[0]?.id} ${reason}`}
            onClick={() => sender.send({ type: 'leave', actor: group.map(({ id }) => id), reason })}
          >
            {label} <small>{groupName(group)}</small>
          </Button>
        )),
      )}
    </PickerRow>
  );
}

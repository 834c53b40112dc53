import type { CombatState, Command, DiceMode, NeededRoll } from '../api/types.js';
import { findCombatant, findCombatants } from '../combatants/names-and-groups.js';
import { toList } from '../command-forms/command-field.js';
import { type RollField, rollFieldsFor } from '../command-forms/roll-inputs.js';

/** Who rolls for a combatant or a side. Without either, it is who rolls for the fight. */
export function diceModeOf(state: CombatState, id?: string): DiceMode {
  const side = findCombatant(state, id)?.side ?? id;
  return Object.entries(state.sideDice ?? {}).find(([other]) => other === side)?.[1] ?? state.dice;
}

/** The rolls to ask for before a command is sent: those of the sides that roll at the table, or all if `typingAll`. */
export function rollsToAskFor(
  state: CombatState,
  command: Command,
  rolls: readonly NeededRoll[],
  typingAll: boolean,
): RollField[] {
  const [actor] = toList(command.actor);
  const targets = findCombatants(state, toList(command.target ?? command.targets)).map(({ id }) => id);
  return rolls.flatMap((roll) => {
    if (roll.byTargets && command.saved) return [];
    const each = roll.byTargets ? { ...roll, of: targets } : roll;
    return rollFieldsFor([each]).flatMap((field) => {
      const roller = field.of ?? (command.type === 'rollInitiative' ? field.name : actor);
      const atTable = diceModeOf(state, roller) === 'table';
      // If the server's hit were refused for want of the target's save, the attack would be rolled anew.
      const required = atTable && roll.byTargets && diceModeOf(state, actor) === 'server';
      const of = roll.byTargets && command.target ? undefined : field.of;
      return atTable || typingAll ? { ...field, of, atTable, required } : [];
    });
  });
}

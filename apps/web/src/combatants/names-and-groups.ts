import type { Combatant, CombatState } from '../api/types.js';
import { displayName, formatList } from '../utils/format.js';

export const findCombatant = (state: CombatState, id: string | undefined): Combatant | undefined =>
  state.combatants.find((combatant) => combatant.id === id);

export const findCombatants = (state: CombatState, ids: readonly string[]): Combatant[] =>
  ids.flatMap((id) => findCombatant(state, id) ?? []);

export const nameOf = (state: CombatState, id: string): string => displayName(id, findCombatant(state, id)?.name);

/** Combatants pasted with hit points of their own (`kobold-1`, `kobold-2`) have no `group`, so their ids group them. */
const groupIdOf = ({ id, group }: Combatant): string => group ?? id.replace(/-\d+$/, '');

export const groupCombatants = (combatants: readonly Combatant[]): Combatant[][] => [
  ...Map.groupBy(combatants, (combatant) => JSON.stringify([combatant.side, groupIdOf(combatant)])).values(),
];

export function groupName([first, ...others]: readonly Combatant[]): string {
  if (!first) return '';
  return others.length === 0
    ? displayName(first.id, first.name)
    : `${displayName(groupIdOf(first))} ×${others.length + 1}`;
}

export const namesOf = (state: CombatState, ids: readonly string[]): string =>
  formatList(groupCombatants(findCombatants(state, ids)).map(groupName));

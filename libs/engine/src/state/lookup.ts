import type { Selector } from '../commands/commands.js';
import type { DiceMode } from '../commands/fight.js';
import { reject } from '../rules/refusal.js';
import { normalizeId, suggestName } from '../text/names.js';
import { inWords } from '../text/wording.js';
import { type Combatant, combatantById, type RulesetState } from './combat-state.js';
import type { Combat } from './ruleset.js';

export const listOf = (selector: Selector | undefined): readonly string[] =>
  typeof selector === 'string' ? [selector] : (selector ?? []);

export const idsOf = (combatants: readonly Combatant[]): string[] => combatants.map(({ id }) => id);

/** Lists combatants in a refusal. Players read refusals too, so the hidden are never named. */
export function listVisible(combat: Combat, ids: readonly string[]): string {
  const seen = ids.map((id) => combatantById(combat, id)).flatMap(({ name, hidden }) => (hidden ? [] : name));
  if (seen.length === 0) return 'the referee';
  return inWords(seen.length > 6 ? [...seen.slice(0, 5), 'others'] : seen);
}

/** The id of a side, group or combatant, as it was first given. */
export function idOf(combat: Combat, typed: string, path: string): string {
  const id = combat.indexOf.has(typed) ? typed : combat.names.get(normalizeId(typed));
  if (id !== undefined) return id;
  const seen = combat.combatants.filter(({ hidden }) => !hidden);
  const named = seen.find(({ name }) => normalizeId(name) === normalizeId(typed));
  if (named) reject(path, `Commands take ids. That of ${named.name} is "${named.id}".`);
  const known = new Set([
    ...idsOf(seen),
    ...seen.flatMap(({ sheet }) => sheet.group ?? []),
    ...seen.map(({ side }) => side),
  ]);
  return reject(path, `Nobody in this combat is called "${typed}". ${suggestName(typed, [...known])}`);
}

export function membersOf<S extends RulesetState>(combat: Combat<S>, id: string): Combatant<S>[] {
  if (combat.indexOf.has(id)) return [combatantById(combat, id)];
  return combat.combatants.filter(({ side, sheet }) => side === id || sheet.group === id);
}

/** The one combatant that a field names. */
export function oneCombatant<S extends RulesetState>(combat: Combat<S>, id: string, path = 'actor'): Combatant<S> {
  const found = combat.combatants[combat.indexOf.get(id) ?? -1];
  if (found) return found;
  const member = membersOf(combat, id).find(({ hidden }) => !hidden);
  const example = member ? `, such as "${member.id}"` : '';
  return reject(path, `"${id}" is a side or a group, and ${path} takes one combatant${example}.`);
}

export function sideOf(combat: Combat, id: string, path = 'side'): string {
  return combat.sides.includes(id) ? id : reject(path, `"${id}" is not a side. ${suggestName(id, combat.sides)}`);
}

/** Who makes the rolls of a side. */
export const diceModeOf = ({ sideDice, dice }: Combat, side: string): DiceMode => sideDice.get(side) ?? dice;

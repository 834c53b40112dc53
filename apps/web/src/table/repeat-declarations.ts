import { isEqual } from 'es-toolkit';
import type { CombatState, Command, EventView, Offer, Replay } from '../api/types.js';
import { findCombatant } from '../combatants/names-and-groups.js';

/** These fields of a declaration must be the same for an offer to count as its repetition. */
const COMPARED_FIELDS = ['action', 'weapon', 'weapons', 'art'];

function repeats({ command }: Offer, declared: EventView['data']): boolean {
  const agrees = (field: string): boolean =>
    declared[field] === undefined || command[field] === undefined || isEqual(command[field], declared[field]);
  return command.type === 'declare' && command.spell === declared.spell && COMPARED_FIELDS.every(agrees);
}

/** Last round's declarations, for the combatants who have yet to declare and have the same action on offer. */
export function declarationsToRepeat(state: CombatState, lastRound: Replay | undefined): Command[] {
  if (lastRound?.round !== state.round - 1) return [];
  const events = lastRound.entries.flatMap((entry) => entry.events.filter(({ type }) => type === 'ActionDeclared'));
  const declaredByActor = new Map(events.map(({ data }) => [data.actor, data]));
  const isUp = (id: string): boolean => findCombatant(state, id)?.status === 'up';

  // Actors who declare the same thing share one command.
  const commands = new Map<string, Command & { actor: string[] }>();
  for (const actor of state.next) {
    const declared = declaredByActor.get(actor);
    const offer = declared && state.offers.find((other) => other.actors.includes(actor) && repeats(other, declared));
    if (!offer) continue;
    const targets = (declared.targets as string[] | undefined)?.filter(isUp);
    const command = { ...offer.command, ...(targets?.length && { targets }) };
    const key = JSON.stringify(command);
    commands.set(key, { ...command, actor: [...(commands.get(key)?.actor ?? []), actor] });
  }
  return [...commands.values()];
}

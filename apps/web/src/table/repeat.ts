import type { Order, Replay, State } from '../api/shapes.js';
import { grouped } from '../ui/words.js';

const NAMED = ['action', 'spell', 'weapon', 'weapons', 'art'];

/** Last round's declarations, for those who have yet to declare and still have the same on offer. */
export function sameAsLastRound(state: State, last: Replay | undefined): Order[] {
  if (last?.round !== state.round - 1) return [];
  const declared = last.entries.flatMap(({ events }) => events.filter(({ type }) => type === 'ActionDeclared'));
  const latest = new Map(declared.map(({ data }) => [data.actor as string, data]));
  const standing = new Set(state.combatants.filter(({ status }) => status === 'up').map(({ id }) => id));

  const repeats = state.next.flatMap((actor) => {
    const said = latest.get(actor);
    const named = NAMED.filter((field) => said?.[field] !== undefined);
    const offer = state.offers.find(
      ({ actors, command }) =>
        said &&
        command.type === 'declare' &&
        actors.includes(actor) &&
        named.every(
          (field) => command[field] === undefined || JSON.stringify(command[field]) === JSON.stringify(said[field]),
        ) &&
        command.spell === said.spell,
    );
    const targets = (said?.targets as string[] | undefined)?.filter((id) => standing.has(id));
    return offer ? [{ actor, order: { ...offer.command, ...(targets?.length && { targets }) } }] : [];
  });
  return [...grouped(repeats, ({ order }) => JSON.stringify(order))].map(([order, alike]) => ({
    ...(JSON.parse(order) as Order),
    actor: alike.map(({ actor }) => actor),
  }));
}

import type { Offer, Replay, State } from '../api/shapes.js';
import { figureOf } from '../combat/figures.js';
import { spread } from './choices.js';
import type { Give } from './orders.js';

export interface Blow {
  readonly type: string;
  readonly actor: string;
  readonly target: string;
  readonly weapon: unknown;
}

const COMMANDS = new Map([
  ['MeleeAttackMade', 'attack'],
  ['ShotFired', 'shoot'],
]);

const offerOf = ({ offers }: State, { type, actor, weapon }: Blow): Offer | undefined =>
  offers.find(({ command, actors }) => command.type === type && command.weapon === weapon && actors.includes(actor));

/** The last attack or shot of each who is next, if it is on offer and they have not since declared something else. */
export function blowsToRepeat(state: State, newestFirst: readonly Replay[]): Blow[] {
  const blows = new Map<unknown, Blow>();
  const declared = new Map<unknown, unknown>();
  const events = newestFirst.toReversed().flatMap(({ entries }) => entries.flatMap((entry) => entry.events));
  for (const { type, data } of events) {
    if (COMMANDS.has(type)) blows.set(data.actor, { ...data, type: COMMANDS.get(type) } as Blow);
    if (type !== 'ActionDeclared') continue;
    if (declared.get(data.actor) !== data.action) blows.delete(data.actor);
    declared.set(data.actor, data.action);
  }
  return state.next.flatMap((id) => blows.get(id) ?? []).filter((blow) => offerOf(state, blow));
}

/** Each strikes as before. One whose target has fallen turns to another enemy. */
export async function strikeAgain(give: Give, state: State, blows: readonly Blow[]): Promise<void> {
  let now: State | undefined = state;
  for (const [nth, blow] of blows.entries()) {
    const { actor, target } = blow;
    const offer = offerOf(now, blow);
    const stands = offer?.targets?.includes(target) && figureOf(now, target)?.status === 'up';
    const aimed = offer && (stands ? { target } : spread(offer, nth, now));
    if (aimed) now = await give({ ...offer.command, actor, ...aimed }, offer.rolls);
    if (!now) return;
  }
}

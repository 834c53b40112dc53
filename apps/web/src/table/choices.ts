import type { Offer, Order, State } from '../api/shapes.js';
import { blanksOf } from '../commands/blanks.js';
import { figureOf } from '../combat/figures.js';
import { grouped } from '../ui/words.js';
import type { Give } from './orders.js';

/** One command as it is offered to some of the chosen actors. */
export interface Choice extends Offer {
  readonly key: string;
  readonly targets: readonly string[];
  readonly allies: readonly string[];
}

const keyOf = ({ command }: Offer): string => JSON.stringify(command);

const union = (lists: readonly (readonly string[] | undefined)[]): string[] => [
  ...new Set(lists.flatMap((list) => list ?? [])),
];

/** What these actors may do: blows with what is in hand first, passing last. */
export function choicesFor(state: State, actors: readonly string[]): Choice[] {
  const theirs = state.offers.filter((offer) => offer.actors.some((id) => actors.includes(id)));
  const inHand: readonly unknown[] = figureOf(state, actors[0])?.wielding ?? [];
  const rank = ({ command, aims }: Offer): number =>
    command.type === 'pass' ? 3 : aims !== 'one' ? 2 : inHand.includes(command.weapon) ? 0 : 1;
  return [...grouped(theirs, keyOf)]
    .map(([key, offers]) => ({
      ...(offers[0] as Offer),
      key,
      actors: actors.filter((id) => offers.some((offer) => offer.actors.includes(id))),
      targets: union(offers.map(({ targets }) => targets)),
      allies: union(offers.map(({ allies }) => allies)),
    }))
    .sort((a, b) => rank(a) - rank(b));
}

/** Whether one command of this type takes all its actors at once. */
const takesMany = (type: string): boolean =>
  blanksOf(type).some(({ name, kind }) => name === 'actor' && kind === 'many');

/** The fields that aim the nth actor's command, or nothing if it has nobody to aim at. */
export type Aim = (offer: Offer, nth: number, state: State) => Omit<Order, 'type'> | undefined;

export const at =
  (target: string): Aim =>
  ({ targets = [], allies = [] }) =>
    targets.includes(target) || allies.includes(target) ? { target } : undefined;

/** Deals a group's blows round the enemies who are still up. */
export const spread: Aim = ({ targets = [] }, nth, state) => {
  const standing = targets.filter((id) => figureOf(state, id)?.status === 'up');
  const target = standing[nth % standing.length];
  return target === undefined ? undefined : { target };
};

/** Carries out a choice for each of its actors in turn, by what is on offer after the one before. */
export async function carryOut(give: Give, state: State, choice: Choice, aim: Aim = () => ({})): Promise<void> {
  const { actors, command } = choice;
  if (actors.length > 1 && takesMany(command.type))
    return void (await give({ ...command, actor: actors, ...aim(choice, 0, state) }));
  let now: State | undefined = state;
  for (const [nth, actor] of actors.entries()) {
    const offer: Offer | undefined = now.offers.find((one) => keyOf(one) === choice.key && one.actors.includes(actor));
    const aimed: ReturnType<Aim> = offer && aim(offer, nth, now);
    if (aimed) now = await give({ ...command, actor, ...aimed }, offer?.rolls);
    if (!now) return;
  }
}

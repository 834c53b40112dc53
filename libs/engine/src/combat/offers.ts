import { formatDice } from './notation.js';
import type { Action, Aims, Move } from './ruleset.js';
import { type Combat, who } from './state.js';

/** Something that may be done now. Send `command` with one of `actors` as its `actor`, and with targets if it `aims`. */
export interface Offer {
  /** Empty for a command that has no actor. */
  readonly actors: string[];
  readonly command: { readonly type: string } & Readonly<Record<string, unknown>>;
  readonly aims?: Aims;
  /** The enemies at whom it may be aimed. */
  readonly targets?: readonly string[];
  /** Those of the actor's own side at whom it may be aimed. Where it aims at `one`, never the actor itself. */
  readonly allies?: readonly string[];
  /** The rolls that it may need. */
  readonly rolls?: readonly { readonly name: string; readonly dice: string; readonly keep?: string }[];
}

function aimed(
  combat: Combat,
  action: Action,
  choice: Move,
  aims: Aims,
): Pick<Offer, 'aims' | 'targets' | 'allies'> | undefined {
  const actor = who(combat, choice.actor as string);
  const targets: string[] = [];
  const allies: string[] = [];
  let any = false;
  for (const one of combat.combatants) {
    const legal = !action.aim?.(combat, choice, one);
    any ||= legal;
    // Listing the actor among its allies lets a whole group share one offer.
    if (legal || (aims === 'one' && one === actor)) (one.side === actor.side ? allies : targets).push(one.id);
  }
  return any || aims === 'any' ? { aims, targets, allies } : undefined;
}

function offerOf(combat: Combat, action: Action, choice: Move): Omit<Offer, 'actors'> | undefined {
  if (action.objections?.(combat, choice).length) return undefined;
  const { actor, ...command } = choice;
  const aims = action.aims?.(combat, choice);
  const aim = aims && aimed(combat, action, choice, aims);
  if (aims && !aim) return undefined;
  const rolls = action
    .rolls?.(combat, choice)
    .flatMap(({ name, dice, spare }) =>
      dice?.count && !spare
        ? [{ name, dice: formatDice({ ...dice, plus: 0 }), ...(dice.keep && { keep: dice.keep }) }]
        : [],
    );
  return { command, ...aim, ...(rolls?.length && { rolls }) };
}

/** All that may be done now, the referee's standing powers aside. Actors with the same choice share one offer. */
export function offers(combat: Combat): Offer[] {
  if (combat.ended) return [];
  const all = new Map<string, Offer>();
  for (const action of combat.ruleset.actions.values()) {
    for (const choice of action.choices?.(combat) ?? []) {
      const offer = offerOf(combat, action, choice);
      if (!offer) continue;
      const key = JSON.stringify(offer);
      const shared = all.get(key) ?? { actors: [], ...offer };
      all.set(key, shared);
      if (typeof choice.actor === 'string') shared.actors.push(choice.actor);
    }
  }
  return [...all.values()].map((offer) =>
    offer.aims === 'one' && offer.actors.length === 1
      ? { ...offer, allies: offer.allies?.filter((id) => id !== offer.actors[0]) }
      : offer,
  );
}

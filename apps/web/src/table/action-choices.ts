import { maxBy, uniq } from 'es-toolkit';
import type { CombatState, Command, Offer } from '../api/types.js';
import { findCombatant } from '../combatants/names-and-groups.js';
import { fieldSpecsOf } from '../command-forms/field-specs.js';
import { sendRoutine } from './routines.js';
import type { SendCommand } from './use-command-sender.js';

/** A command on offer, merged over those of the picked actors to whom it is offered. */
export interface ActionChoice extends Offer {
  readonly key: string;
  /** Whether the choice is all the blows that each actor has left of its routine. */
  readonly wholeRoutine?: boolean;
  readonly targets: readonly string[];
  readonly allies: readonly string[];
}

const offerKey = ({ command }: Offer): string => JSON.stringify(command);

/** Each kind of action, done or declared, has the same number key for everyone. Kinds that share one never meet. */
const ACTION_KEYS = new Map(
  Object.entries({
    ...{ attack: '1', close: '1', shoot: '2', cast: '3', move: '4', wield: '5', other: '6' },
    ...{ defend: '7', hold: '7', holdSpell: '7', readyAttacks: '8', charge: '8', breathe: '9', throw: '9' },
    ...{ battleCry: '0', releaseSpell: '0' },
  }),
);

export const kindOf = ({ command }: Offer): string => (command.action as string | undefined) ?? command.type;

export const hotkeyOf = (offer: Offer): string | undefined =>
  offer.command.type === 'pass' && !offer.command.rest ? 'p' : ACTION_KEYS.get(kindOf(offer));

/** Where there is a routine of several blows, all of them together are a choice of their own. */
function routineChoices(choices: readonly ActionChoice[], actors: readonly string[]): ActionChoice[] {
  const blows = choices.filter((choice) => choice.blows);
  return [...Map.groupBy(blows, ({ command }) => command.type)].flatMap(([type, alike]) => {
    const longest = maxBy(alike, (choice) => choice.blows?.length ?? 0);
    if (!longest?.blows || longest.blows.length < 2) return [];
    const theirs = actors.filter((id) => alike.some((choice) => choice.actors.includes(id)));
    return { ...longest, key: `routine ${type}`, wholeRoutine: true, actors: theirs };
  });
}

/** Lists what these actors may do: routines and attacks with a weapon in hand first, then the rest by key, and passing last. */
export function actionChoicesFor(state: CombatState, actors: readonly string[]): ActionChoice[] {
  const theirs = state.offers.filter((offer) => offer.actors.some((id) => actors.includes(id)));
  const inHand: readonly unknown[] = findCombatant(state, actors[0])?.wielding ?? [];
  const rank = (offer: Offer): number => {
    if (offer.command.type === 'pass') return 11;
    if (offer.aims === 'one' && inHand.includes(offer.command.weapon)) return 0;
    return Number(ACTION_KEYS.get(kindOf(offer))) || 10;
  };
  const choices = [...Map.groupBy(theirs, offerKey)]
    .map(([key, offers]) => ({
      ...(offers[0] as Offer),
      key,
      actors: actors.filter((id) => offers.some((offer) => offer.actors.includes(id))),
      targets: uniq(offers.flatMap(({ targets }) => targets ?? [])),
      allies: uniq(offers.flatMap(({ allies }) => allies ?? [])),
    }))
    .sort((a, b) => rank(a) - rank(b));
  return [...routineChoices(choices, actors), ...choices];
}

const takesSeveralActors = (type: string): boolean =>
  fieldSpecsOf(type).some(({ name, kind }) => name === 'actor' && kind === 'combatants');

/** Gives the target fields for the command of the actor at `index`, or undefined if that actor has no target. */
export type Aim = (offer: Offer, index: number, state: CombatState) => Omit<Command, 'type'> | undefined;

export const aimAt =
  (target: string): Aim =>
  ({ targets = [], allies = [] }) =>
    targets.includes(target) || allies.includes(target) ? { target } : undefined;

/** Shares a group's attacks out in turn among the enemies who are still up. */
export const spreadOverEnemies: Aim = ({ targets = [] }, index, state) => {
  const standing = targets.filter((id) => findCombatant(state, id)?.status === 'up');
  const target = standing[index % standing.length];
  return target === undefined ? undefined : { target };
};

/** Whether a target that was up in the first state is no longer so in the second. */
const hasFallen = (target: unknown, before: CombatState, now: CombatState): boolean =>
  findCombatant(before, target as string)?.status === 'up' && findCombatant(now, target as string)?.status !== 'up';

/** Sends a choice for each of its actors. Each command is checked against the offers that the previous one left. */
export async function sendForEachActor(
  send: SendCommand,
  state: CombatState,
  choice: ActionChoice,
  aim: Aim = () => ({}),
): Promise<void> {
  const { actors, command } = choice;
  if (actors.length > 1 && takesSeveralActors(command.type)) {
    await send({ ...command, actor: actors, ...aim(choice, 0, state) });
    return;
  }
  let current: CombatState | undefined = state;
  for (const [index, actor] of actors.entries()) {
    if (choice.wholeRoutine) {
      current = await sendRoutine(send, current, { type: command.type, actor }, (offer, now) => {
        const aimed = aim(offer, index, now);
        return hasFallen(aimed?.target, state, now) ? undefined : aimed;
      });
    } else {
      const offer: Offer | undefined = current.offers.find(
        (other) => offerKey(other) === choice.key && other.actors.includes(actor),
      );
      const aimed: ReturnType<Aim> = offer && aim(offer, index, current);
      if (aimed) current = await send({ ...command, actor, ...aimed }, offer?.rolls);
    }
    if (!current) return;
  }
}

import type { CombatState, Offer } from '../api/types.js';
import { findCombatant } from '../combatants/names-and-groups.js';
import type { SendCommand } from './use-command-sender.js';

/** The offer of the first blow left of an actor's routine that it can make now. */
export function nextBlowOffer({ offers }: CombatState, type: string, actor: string): Offer | undefined {
  const own = offers.filter(({ command, actors, blows }) => blows && command.type === type && actors.includes(actor));
  return own[0]?.blows?.flatMap((blow) => own.find(({ command }) => command.weapon === blow) ?? [])[0];
}

/**
 * Sends the blows that an actor has left, each after the answer to the last, since any of them may fell the target.
 * `aim` gives the target fields of each blow, and the routine waits where it gives none.
 */
export async function sendRoutine(
  send: SendCommand,
  state: CombatState,
  { type, actor }: { type: string; actor: string },
  aim: (offer: Offer, state: CombatState) => object | undefined,
): ReturnType<SendCommand> {
  let current: CombatState | undefined = state;
  do {
    const offer = nextBlowOffer(current, type, actor);
    const aimed = offer && aim(offer, current);
    if (!offer || !aimed) break;
    current = await send({ ...offer.command, actor, ...aimed }, offer.rolls);
  } while (current && findCombatant(current, actor)?.blowsLeft?.length);
  return current;
}

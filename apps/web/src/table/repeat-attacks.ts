import type { CombatState, Offer, Replay } from '../api/types.js';
import { findCombatant } from '../combatants/names-and-groups.js';
import { spreadOverEnemies } from './action-choices.js';
import { sendRoutine } from './routines.js';
import type { SendCommand } from './use-command-sender.js';

export interface Attack {
  readonly type: string;
  readonly actor: string;
  readonly target: string;
  readonly weapon: unknown;
}

const COMMAND_BY_EVENT = new Map([
  ['MeleeAttackMade', 'attack'],
  ['ShotFired', 'shoot'],
]);

const findOffer = ({ offers }: CombatState, { type, actor, weapon }: Attack): Offer | undefined =>
  offers.find(({ command, actors }) => command.type === type && command.weapon === weapon && actors.includes(actor));

/** Each next combatant's last attack or shot, unless they since declared another action or it is not on offer. */
export function attacksToRepeat(state: CombatState, newestFirst: readonly Replay[]): Attack[] {
  const attacks = new Map<unknown, Attack>();
  const declared = new Map<unknown, unknown>();
  const events = newestFirst.toReversed().flatMap(({ entries }) => entries.flatMap((entry) => entry.events));
  for (const { type, data } of events) {
    if (COMMAND_BY_EVENT.has(type)) attacks.set(data.actor, { ...data, type: COMMAND_BY_EVENT.get(type) } as Attack);
    if (type !== 'ActionDeclared') continue;
    if (declared.get(data.actor) !== data.action) attacks.delete(data.actor);
    declared.set(data.actor, data.action);
  }
  return state.next.flatMap((id) => attacks.get(id) ?? []).filter((attack) => findOffer(state, attack));
}

/** Sends the attacks again, a routine with all its blows. An attacker whose target is down attacks another enemy. */
export async function repeatAttacks(send: SendCommand, state: CombatState, attacks: readonly Attack[]): Promise<void> {
  let current: CombatState | undefined = state;
  for (const [index, attack] of attacks.entries()) {
    const { actor, target } = attack;
    const offer = findOffer(current, attack);
    const aim = (blow: Offer, now: CombatState): object | undefined =>
      blow.targets?.includes(target) && findCombatant(now, target)?.status === 'up'
        ? { target }
        : spreadOverEnemies(blow, index, now);
    const aimed: object | undefined = offer && aim(offer, current);
    if (offer?.blows) current = await sendRoutine(send, current, attack, aim);
    else if (offer && aimed) current = await send({ ...offer.command, actor, ...aimed }, offer.rolls);
    if (!current) return;
  }
}

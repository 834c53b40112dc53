import { weaponFor, wrongWeapon } from '../../actions/attacks.js';
import { held, isAtHand, isCarried, weaponNamed } from '../../combatants/hands.js';
import { isUsedUp, usedUp } from '../../combatants/uses.js';
import { firmObjection, objection, type Objection } from '../../rules/refusal.js';
import { rule, type Rule } from '../../rules/rule.js';
import type { Declaration } from '../../state/combat-state.js';
import type { Weapon } from '../../state/sheet.js';
import { charge } from './charge.js';
import type { ManeuverCombat, ManeuverCombatant } from './state.js';

export const M2 = rule(
  'M2',
  '**Speeds.** Immediate: `shoot`, `throw`, `readySpear`, `command`, `charge`. Fast: `close`. Normal: `wield`, ' +
    '`move`, `cast`, `other` (a potion, anything else). `shoot` and `throw` need the weapon in hand, and are both ' +
    'carried out with the command `shoot`; any weapon in hand can be thrown (default: a missile weapon, else the ' +
    'first). † `readySpear` and `command` have no effect beyond M8.',
);

export type Speed = 'immediate' | 'fast' | 'normal';

const SPEEDS = new Map<string, Speed | undefined>([
  ['shoot', 'immediate'],
  ['throw', 'immediate'],
  ['readySpear', 'immediate'],
  ['command', 'immediate'],
  ['charge', 'immediate'],
  ['close', 'fast'],
  ['wield', 'normal'],
  ['move', 'normal'],
  ['cast', 'normal'],
  ['other', 'normal'],
  ['hold', undefined],
]);

export const ACTIONS: readonly string[] = [...SPEEDS.keys()];

const NOUNS = new Map([
  ['charge', 'charge'],
  ['close', 'closing'],
  ['wield', 'change of weapons'],
  ['move', 'move'],
  ['cast', 'spell'],
]);

/** A fast or normal action, as a sentence names it. */
export const nounFor = (action: string): string => NOUNS.get(action) ?? 'action';

/** The speed of a combatant's declared action, which is also the phase of its step. `hold` has none. */
export function speedOf(combat: ManeuverCombat, { declared }: ManeuverCombatant): Speed | undefined {
  if (!declared) return undefined;
  return declared.action === 'charge' ? charge.of(combat) : SPEEDS.get(declared.action);
}

/** Whether a combatant's declared action has been neither carried out, nor spoiled, nor given up. */
export const isPending = ({ declared, combatantState }: ManeuverCombatant): boolean =>
  declared !== null &&
  !declared.impossible &&
  !combatantState.done &&
  !combatantState.spoiled &&
  !combatantState.givenUp;

export const isShot = (action: string | undefined): boolean => action === 'shoot' || action === 'throw';

type Shot = Pick<Declaration, 'action' | 'weapon'>;

/** The weapon that a combatant would shoot or throw. */
export function missileOf(actor: ManeuverCombatant, { action, weapon }: Shot): Weapon | undefined {
  if (weapon !== undefined) return weaponNamed(actor, weapon);
  if (action !== 'throw') return weaponFor(actor, { type: 'shoot' });
  const inHand = held(actor);
  return inHand.find(({ kind }) => kind === 'missile') ?? inHand[0];
}

/** Objects if a combatant has nothing in hand for this shot or throw. */
export function noMissile(actor: ManeuverCombatant, shot: Shot, source: Rule = M2): Objection | undefined {
  const weapon = missileOf(actor, shot);
  const rearm = 'It can declare wield to take up a weapon that it carries, for the round after.';
  if (!weapon) return firmObjection(source, `${actor.name} has nothing in hand to ${shot.action}`, rearm);
  if (shot.action === 'throw' && weapon.natural) {
    return firmObjection(
      source,
      `${actor.name} cannot throw its ${weapon.id}, a natural weapon`,
      'Name a weapon in its hand.',
    );
  }
  if (shot.action !== 'throw' && weapon.kind === 'melee') {
    const wrong = wrongWeapon(actor, 'shoot', weapon);
    return wrong && { ...wrong, instead: 'Name a missile weapon, or declare throw to hurl this one.' };
  }
  if (isUsedUp(actor, weapon)) return usedUp(actor, weapon);
  if (isAtHand(actor, weapon) && isCarried(actor, weapon)) return undefined;
  return objection(source, `${actor.name} has no ${weapon.id} in hand to ${shot.action}`, rearm);
}

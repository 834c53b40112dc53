import { MeleeAttackMade, ShotFired } from '../../actions/attack-events.js';
import { ActionDeclared } from '../../actions/declarations.js';
import { Moved, OtherActionTaken } from '../../actions/move-and-other.js';
import { SpellCast } from '../../actions/spells.js';
import { DamageDealt, isInflicted } from '../../combatants/hit-points.js';
import { CombatantRejoined } from '../../combatants/leaving.js';
import { type Combatant, combatantById } from '../../state/combat-state.js';
import type { GameEvent } from '../../state/game-event.js';
import type { Combat } from '../../state/ruleset.js';
import { updateCombat, updateCombatantState } from '../../state/updates.js';

/** What has become of a declared action. A number is the entry in which that happened. */
interface ActionProgress {
  readonly done: boolean;
  readonly spoiled: boolean;
  readonly givenUp: boolean;
  readonly disrupted: number | null;
  /** A blow or a spell hurt the combatant while its declaration was still hidden. */
  readonly hurt: number | null;
}

/** What the maneuver rules remember of a combatant during a round. */
export interface ManeuverCombatantState extends ActionProgress {
  /** The entry in which the combatant closed or charged. */
  readonly arrived: number | null;
  /** The combatant's last attack or shot, and the place of that step. */
  readonly blow: { readonly place: number; readonly shot: boolean } | null;
  /** The spells in the combatant's hands, each with the entry that put it there. They outlast the round. */
  readonly held: readonly { readonly spell: string; readonly seq: number }[];
}

export interface Melee {
  /** The melee's index in the round's `melees`. */
  readonly index: number;
  /** The entry in which the melee formed. */
  readonly seq: number;
  readonly sides: readonly string[];
  /** The sides that closed or charged into the melee. */
  readonly closing: readonly string[];
  readonly members: ReadonlySet<string>;
  /** `initiative` and `rounds` are null until the roll, and on a tie. */
  readonly initiative: string | null;
  readonly rounds: number | null;
  readonly pools: readonly ReadonlySet<string>[] | null;
  readonly over: boolean;
}

export interface Maneuver {
  readonly combatantState: ManeuverCombatantState;
  readonly roundState: { readonly melees: readonly Melee[] };
}

export type ManeuverCombat = Combat<Maneuver>;
export type ManeuverCombatant = Combatant<Maneuver>;

const PENDING: ActionProgress = { done: false, spoiled: false, givenUp: false, disrupted: null, hurt: null };

const INITIAL: ManeuverCombatantState = { ...PENDING, arrived: null, blow: null, held: [] };

export const newCombatantState = (
  _: unknown,
  _segments: number,
  last?: ManeuverCombatantState,
): ManeuverCombatantState => (last?.held.length ? { ...INITIAL, held: last.held } : INITIAL);

export function updateMelee(combat: ManeuverCombat, index: number, change: Partial<Melee>): ManeuverCombat {
  const melees = combat.roundState.melees.slice();
  const melee = melees[index];
  if (melee) melees[index] = { ...melee, ...change };
  return updateCombat(combat, { roundState: { melees } });
}

function carriedOut(combat: ManeuverCombat, actor: string, action: string): ManeuverCombat {
  return combatantById(combat, actor).declared?.action === action
    ? updateCombatantState(combat, actor, { done: true })
    : combat;
}

/** Takes a combatant out of the melees that have formed, as a newcomer is in none of them. */
function outOfMelees(combat: ManeuverCombat, id: string): ManeuverCombat {
  const without = (ids: ReadonlySet<string>): Set<string> => new Set([...ids].filter((other) => other !== id));
  const melees = combat.roundState.melees.map((melee) => ({
    ...melee,
    members: without(melee.members),
    pools: melee.pools && melee.pools.map(without),
  }));
  return updateCombat(combat, { roundState: { melees } });
}

export function onEvent(combat: ManeuverCombat, event: GameEvent<unknown>): ManeuverCombat {
  const { place, phase } = combat.step;
  if (MeleeAttackMade.is(event))
    return updateCombatantState(combat, event.data.actor, { blow: { place, shot: false } });
  if (ShotFired.is(event)) return updateCombatantState(combat, event.data.actor, { blow: { place, shot: true } });
  if (ActionDeclared.is(event)) return updateCombatantState(combat, event.data.actor, PENDING);
  if (SpellCast.is(event) && event.data.improvised)
    return updateCombatantState(combat, event.data.actor, { blow: { place, shot: false } });
  if (CombatantRejoined.is(event)) return outOfMelees(combat, event.data.actor);
  if (SpellCast.is(event) && event.data.slotSpent) return carriedOut(combat, event.data.actor, 'cast');
  if (Moved.is(event)) return carriedOut(combat, event.data.actor, 'move');
  if (OtherActionTaken.is(event)) return carriedOut(combat, event.data.actor, 'other');
  if (phase === 'declare' && DamageDealt.is(event) && isInflicted(event)) {
    return updateCombatantState(combat, event.data.target, { hurt: event.seq });
  }
  return combat;
}

/** A combatant's attack or shot in the open step, if it has made one. */
export const blowNow = (
  { step }: ManeuverCombat,
  { combatantState }: ManeuverCombatant,
): ManeuverCombatantState['blow'] => (combatantState.blow?.place === step.place ? combatantState.blow : null);

export const anyBlowEntered = (combat: ManeuverCombat): boolean =>
  combat.combatants.some((one) => blowNow(combat, one));

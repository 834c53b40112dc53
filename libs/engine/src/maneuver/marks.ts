import {
  ActionDeclared,
  type Combat,
  type Combatant,
  DamageDealt,
  type GameEvent,
  updateCombatantState,
  MeleeAttackMade,
  Moved,
  OtherActionTaken,
  updateCombat,
  ShotFired,
  SpellCast,
  combatantById,
} from '../combat/index.js';

/** What has become of a declared action. A number is the entry in which that happened. */
interface Fate {
  readonly done: boolean;
  readonly spoiled: boolean;
  readonly givenUp: boolean;
  readonly disrupted: number | null;
  /** A blow or a spell hurt it while its declaration was still hidden. */
  readonly hurt: number | null;
}

/** What the round has seen of one combatant. */
export interface Marks extends Fate {
  /** The entry in which it closed or charged. */
  readonly arrived: number | null;
  /** Its last attack or shot, and the place of that step. */
  readonly blow: { readonly place: number; readonly shot: boolean } | null;
  /** The spells in its hands, each with the entry that put it there. They outlast the round. */
  readonly held: readonly { readonly spell: string; readonly seq: number }[];
}

export interface Melee {
  /** Its place in the round's `melees`. */
  readonly index: number;
  /** The entry in which it formed. */
  readonly seq: number;
  readonly sides: readonly string[];
  /** Those of its sides that closed or charged into it. */
  readonly closing: readonly string[];
  readonly members: ReadonlySet<string>;
  /** Both are null until the roll, and on a tie. */
  readonly initiative: string | null;
  readonly rounds: number | null;
  readonly pools: readonly ReadonlySet<string>[] | null;
  readonly over: boolean;
}

export interface Maneuver {
  readonly marks: Marks;
  readonly slate: { readonly melees: readonly Melee[] };
}

export type ManeuverCombat = Combat<Maneuver>;
export type Figure = Combatant<Maneuver>;

const UNTOUCHED: Fate = { done: false, spoiled: false, givenUp: false, disrupted: null, hurt: null };

const FRESH: Marks = { ...UNTOUCHED, arrived: null, blow: null, held: [] };

export const freshMarks = (_: unknown, last?: Marks): Marks =>
  last?.held.length ? { ...FRESH, held: last.held } : FRESH;

export function alterMelee(combat: ManeuverCombat, index: number, change: Partial<Melee>): ManeuverCombat {
  const melees = combat.slate.melees.slice();
  const melee = melees[index];
  if (melee) melees[index] = { ...melee, ...change };
  return updateCombat(combat, { slate: { melees } });
}

function carriedOut(combat: ManeuverCombat, actor: string, action: string): ManeuverCombat {
  return combatantById(combat, actor).declared?.action === action
    ? updateCombatantState(combat, actor, { done: true })
    : combat;
}

export function onEvent(combat: ManeuverCombat, event: GameEvent<unknown>): ManeuverCombat {
  const { place, phase } = combat.step;
  if (MeleeAttackMade.is(event))
    return updateCombatantState(combat, event.data.actor, { blow: { place, shot: false } });
  if (ShotFired.is(event)) return updateCombatantState(combat, event.data.actor, { blow: { place, shot: true } });
  if (ActionDeclared.is(event)) return updateCombatantState(combat, event.data.actor, UNTOUCHED);
  if (SpellCast.is(event) && event.data.slotSpent) return carriedOut(combat, event.data.actor, 'cast');
  if (Moved.is(event)) return carriedOut(combat, event.data.actor, 'move');
  if (OtherActionTaken.is(event)) return carriedOut(combat, event.data.actor, 'other');
  if (phase === 'declare' && DamageDealt.is(event) && event.data.by !== undefined && event.data.amount > 0) {
    return updateCombatantState(combat, event.data.target, { hurt: event.seq });
  }
  return combat;
}

/** Its attack or shot in the open step, if it has made one. */
export const blowNow = ({ step }: ManeuverCombat, { marks }: Figure): Marks['blow'] =>
  marks.blow?.place === step.place ? marks.blow : null;

export const anyBlowEntered = (combat: ManeuverCombat): boolean =>
  combat.combatants.some((one) => blowNow(combat, one));

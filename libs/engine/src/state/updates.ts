import { type Combatant, combatantById, type RulesetState, type Step } from './combat-state.js';
import type { Combat } from './ruleset.js';

/*
 * Changed copies of the state. They name each field, since V8 gives each generation of spread objects a new hidden
 * class, which slows down everything that reads the state.
 */

export function updateCombat<S extends RulesetState>(combat: Combat<S>, changes: Partial<Combat<S>>): Combat<S> {
  const { ruleset, name, dice, armour, options, ended, sides, indexOf, names, round, roundState } = combat;
  const { namedWinner, sideDice, combatants, step, initiative } = combat;
  const copy = {
    ruleset,
    name,
    dice,
    armour,
    options,
    ended,
    namedWinner,
    sideDice,
    sides,
    combatants,
    indexOf,
    names,
    round,
    step,
    initiative,
    roundState,
  };
  return Object.assign(copy, changes);
}

export function updateStep<S extends RulesetState>(combat: Combat<S>, changes: Partial<Step<S>>): Combat<S> {
  const { phase, place, beat, count, seats, simultaneous, next, passed, opened, healed } = combat.step;
  const copy = { phase, place, beat, count, seats, simultaneous, next, passed, opened, healed };
  return updateCombat(combat, { step: Object.assign(copy, changes) });
}

export function copyCombatant<S extends RulesetState>(one: Combatant<S>, changes: Partial<Combatant<S>>): Combatant<S> {
  const { id, name, index, sheet, side, hp, left, hidden, switchedSides } = one;
  const { weapons, listedWeapons, wielding, slots, inHand, conditions, declared, wounds, combatantState } = one;
  // prettier-ignore
  const copy = {
    id, name, index, sheet, side, hp, left, hidden, switchedSides,
    weapons, listedWeapons, wielding, slots, inHand, conditions, declared, wounds, combatantState,
  };
  return Object.assign(copy, changes);
}

export function updateCombatant<S extends RulesetState>(
  combat: Combat<S>,
  id: string,
  change: (combatant: Combatant<S>) => Partial<Combatant<S>>,
): Combat<S> {
  const combatant = combatantById(combat, id);
  const combatants = combat.combatants.slice();
  combatants[combatant.index] = copyCombatant(combatant, change(combatant));
  return updateCombat(combat, { combatants });
}

/** Changes some fields of the ruleset's own state on a combatant. */
export function updateCombatantState<S extends RulesetState>(
  combat: Combat<S>,
  id: string,
  combatantState: Partial<S['combatantState']>,
): Combat<S> {
  return updateCombatant(combat, id, (combatant) => ({
    combatantState: Object.assign({}, combatant.combatantState, combatantState),
  }));
}

import { type Combat, type Combatant, type RulesetState, type Step, combatantById } from './state.js';

/*
 * Changed copies of the state. They name each field, since V8 gives each generation of spread objects a new hidden
 * class, which slows down everything that reads the state.
 */

export function updateCombat<S extends RulesetState>(combat: Combat<S>, changes: Partial<Combat<S>>): Combat<S> {
  const { ruleset, name, dice, options, ended, sides, indexOf, names, round, slate } = combat;
  const { combatants, step, initiative } = combat;
  const copy = {
    ruleset,
    name,
    dice,
    options,
    ended,
    sides,
    combatants,
    indexOf,
    names,
    round,
    step,
    initiative,
    slate,
  };
  return Object.assign(copy, changes);
}

export function updateStep<S extends RulesetState>(combat: Combat<S>, changes: Partial<Step<S>>): Combat<S> {
  const { phase, place, beat, count, seats, simultaneous, next, passed, opened, mended } = combat.step;
  const copy = { phase, place, beat, count, seats, simultaneous, next, passed, opened, mended };
  return updateCombat(combat, { step: Object.assign(copy, changes) });
}

export function copyCombatant<S extends RulesetState>(one: Combatant<S>, changes: Partial<Combatant<S>>): Combatant<S> {
  const { id, index, sheet, side, hp, left, hidden, turned } = one;
  const { weapons, wielding, slots, inHand, conditions, declared, wounds, marks } = one;
  // prettier-ignore
  const copy = {
    id, index, sheet, side, hp, left, hidden, turned,
    weapons, wielding, slots, inHand, conditions, declared, wounds, marks,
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

/** Changes some of the ruleset's own marks on a combatant. */
export function updateCombatantState<S extends RulesetState>(
  combat: Combat<S>,
  id: string,
  marks: Partial<S['marks']>,
): Combat<S> {
  return updateCombatant(combat, id, (combatant) => ({ marks: Object.assign({}, combatant.marks, marks) }));
}

import { type Combat, type Combatant, type Shape, type Step, who } from './state.js';

/*
 * Changed copies of the state. They name each field, since V8 gives each generation of spread objects a new hidden
 * class, which slows down everything that reads the state.
 */

export function revise<S extends Shape>(combat: Combat<S>, changes: Partial<Combat<S>>): Combat<S> {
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

export function reviseStep<S extends Shape>(combat: Combat<S>, changes: Partial<Step<S>>): Combat<S> {
  const { phase, place, beat, count, seats, simultaneous, next, passed, opened, mended } = combat.step;
  const copy = { phase, place, beat, count, seats, simultaneous, next, passed, opened, mended };
  return revise(combat, { step: Object.assign(copy, changes) });
}

export function reviseCombatant<S extends Shape>(one: Combatant<S>, changes: Partial<Combatant<S>>): Combatant<S> {
  const { id, index, sheet, side, hp, left, hidden, turned } = one;
  const { weapons, wielding, slots, inHand, conditions, declared, wounds, marks } = one;
  // prettier-ignore
  const copy = {
    id, index, sheet, side, hp, left, hidden, turned,
    weapons, wielding, slots, inHand, conditions, declared, wounds, marks,
  };
  return Object.assign(copy, changes);
}

export function alter<S extends Shape>(
  combat: Combat<S>,
  id: string,
  change: (combatant: Combatant<S>) => Partial<Combatant<S>>,
): Combat<S> {
  const combatant = who(combat, id);
  const combatants = combat.combatants.slice();
  combatants[combatant.index] = reviseCombatant(combatant, change(combatant));
  return revise(combat, { combatants });
}

/** Changes some of the ruleset's own marks on a combatant. */
export function mark<S extends Shape>(combat: Combat<S>, id: string, marks: Partial<S['marks']>): Combat<S> {
  return alter(combat, id, (combatant) => ({ marks: Object.assign({}, combatant.marks, marks) }));
}

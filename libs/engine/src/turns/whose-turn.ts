import { C10 } from '../combatants/conditions.js';
import { C9, hasLeft } from '../combatants/leaving.js';
import { objection, type Objection } from '../rules/refusal.js';
import { rule } from '../rules/rule.js';
import { type Combatant, combatantById, type RulesetState } from '../state/combat-state.js';
import { asJudgedInStep } from '../state/combatant-status.js';
import { listVisible } from '../state/lookup.js';
import type { Combat, Phase } from '../state/ruleset.js';
import { asPredicate } from '../text/condition-names.js';

export const C2 = rule(
  'C2†',
  '**Turns.** Only those in `next` act, and only in the ways that their phase allows. Whoever is down, has left ' +
    'or is helpless is not in `next`. A refusal cites the most specific rule that explains it, and C2 only where ' +
    'none does.',
);

export function phaseOf({ ruleset, step }: Combat): Phase {
  return ruleset.phases.find(({ id }) => id === step.phase) ?? ruleset.phases[0];
}

export const isNext = (combat: Combat, one: Combatant): boolean => combat.step.next.includes(one.id);

export const nextUp = <S extends RulesetState>(combat: Combat<S>): Combatant<S>[] =>
  combat.step.next.map((id) => combatantById(combat, id));

/** A sentence on what the open step waits for. */
export function describeWait(combat: Combat): string {
  const { name, closedBy } = phaseOf(combat);
  if (closedBy) return `The ${name} phase waits for ${closedBy}.`;
  return `In ${name} it is up to ${listVisible(combat, combat.step.next)}; advance moves on.`;
}

/** Objects if a combatant cannot act in any step. */
export function cannotAct(combat: Combat, actor: Combatant): Objection | undefined {
  if (actor.left) return hasLeft(actor);
  const { name, hp, conditions } = asJudgedInStep(combat, actor);
  if (hp <= 0) return objection(C2, `${name} is down and cannot act`, 'Healing above 0 hp stands it up.');
  const helpless = conditions.find((condition) => condition.helpless);
  if (helpless)
    return objection(
      C10,
      `${name} is ${asPredicate(helpless.name)} and cannot act`,
      'It acts again once that condition has ended or is cleared.',
    );
  if (actor.switchedSides)
    return objection(C9, `${name} switched sides this round`, 'It acts again from the next round.');
  return undefined;
}

/** Objects if a combatant is not in `next`. Use it where no rule of the ruleset says more. */
export function outOfTurn(combat: Combat, actor: Combatant): Objection | undefined {
  if (isNext(combat, actor)) return undefined;
  return objection(C2, `It is not ${actor.name}'s turn`, describeWait(combat));
}

/** A command of this type for each in `next`. */
export const forEachNext = <T extends string>({ step }: Combat, type: T): { type: T; actor: string }[] =>
  step.next.map((actor) => ({ type, actor }));

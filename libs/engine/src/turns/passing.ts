import { endRoutines } from '../combatants/routines.js';
import { selectCombatants } from '../combatants/selection.js';
import type { CommandOf } from '../commands/commands.js';
import { actorIds } from '../events/common-fields.js';
import { firmObjection, type Objection, refuse, reject } from '../rules/refusal.js';
import type { Combatant, RulesetState } from '../state/combat-state.js';
import { defineEvent } from '../state/define-event.js';
import { idsOf } from '../state/lookup.js';
import type { Action, Combat, Decision } from '../state/ruleset.js';
import { updateStep } from '../state/updates.js';
import { matchName, suggestName } from '../text/names.js';
import { C1, closeStep } from './steps.js';
import { cannotAct, forEachNext, nextUp, outOfTurn, phaseOf } from './whose-turn.js';

export const Passed = defineEvent('Passed', {
  about: 'Some combatants let their turn go by.',
  fields: { actors: actorIds },
  describe: ({ actors }, context) => `${context.names(actors)} ${actors.length === 1 ? 'passes' : 'pass'}.`,
  apply: (combat, { actors }) =>
    updateStep(endRoutines(combat, actors), { passed: [...combat.step.passed, ...actors] }),
});

export const StepSkipped = defineEvent('StepSkipped', {
  about: 'A correction left a step open, which had to close before a later entry could apply.',
  fields: { actors: actorIds },
  describe: ({ actors }, context) =>
    `After a correction, nothing is on record for ${context.names(actors) || 'anyone'} in this step.`,
});

export function passFor(decision: Decision, actors: readonly Combatant[], how: 'once' | 'rest' | 'advance'): void {
  if (actors.length === 0) return;
  const { ruleset } = decision.combat;
  if (phaseOf(decision.combat).openToAll) return;
  decision.emit(Passed, C1, { actors: idsOf(actors) });
  for (const actor of actors) {
    if (ruleset.pass) ruleset.pass(decision, actor, how);
    else decision.endTurn(actor.id);
  }
}

/** Closes the open step as if all in `next` had passed. */
export function skipStep(decision: Decision): void {
  passFor(decision, nextUp(decision.combat), 'advance');
  closeStep(decision);
}

export const pass: Action<RulesetState, CommandOf<'pass'>> = {
  type: 'pass',
  choices: (combat) => (phaseOf(combat).openToAll ? [] : forEachNext(combat, 'pass')),
  execute(decision, { actor, rest }) {
    const { combat } = decision;
    const actors = selectCombatants(
      decision,
      actor,
      (one) => cannotAct(combat, one) ?? outOfTurn(combat, one),
      'actor',
    );
    passFor(decision, actors, rest ? 'rest' : 'once');
  },
};

function waiting(combat: Combat): Objection | undefined {
  const { name, closedBy } = phaseOf(combat);
  return closedBy ? firmObjection(C1, `The ${name} phase does not close on advance`, `Send ${closedBy}.`) : undefined;
}

function advanceTo(decision: Decision, typed: string): void {
  const phases = decision.combat.ruleset.phases.map(({ id }) => id);
  const goals = [...phases, 'nextRound'];
  const goal = matchName(typed, goals) ?? reject('to', `There is no phase "${typed}". ${suggestName(typed, goals)}`);
  const reached = (): boolean => {
    const at = phases.indexOf(decision.combat.step.phase);
    return goal === 'nextRound' ? at === 0 : at >= phases.indexOf(goal);
  };
  if (goal === 'nextRound' && phaseOf(decision.combat).openToAll) return skipStep(decision);
  if (reached()) return;
  const stuck = waiting(decision.combat);
  if (stuck) refuse(stuck);
  do skipStep(decision);
  while (!reached() && !phaseOf(decision.combat).closedBy);
}

export const advance: Action<RulesetState, CommandOf<'advance'>> = {
  type: 'advance',
  objections(combat, { to }) {
    const stuck = to === undefined && waiting(combat);
    return stuck ? [stuck] : [];
  },
  choices: () => [{ type: 'advance' }],
  execute: (decision, { to }) => (to === undefined ? skipStep(decision) : advanceTo(decision, to)),
};

import { selectCombatants } from './choosing.js';
import type { CommandOf } from './commands.js';
import { defineEvent } from './fact.js';
import { idsOf } from './names.js';
import type { Decision } from './play.js';
import { firmObjection, type Objection, refuse, reject } from './refusal.js';
import { updateStep } from './revising.js';
import type { Action } from './ruleset.js';
import { suggestName, inWords, matchName } from './spelling.js';
import type { Combat, Combatant, RulesetState } from './state.js';
import { C1, closeStep } from './steps.js';
import { nextUp, outOfTurn, phaseOf, cannotAct } from './turns.js';

export const Passed = defineEvent<{ actors: readonly string[] }>('Passed', {
  describe: ({ actors }) => `${inWords(actors)} ${actors.length === 1 ? 'passes' : 'pass'}.`,
  apply: (combat, { actors }) => updateStep(combat, { passed: [...combat.step.passed, ...actors] }),
});

/** A step that a correction left open, and that had to close before a later entry could apply. */
export const StepSkipped = defineEvent<{ actors: readonly string[] }>('StepSkipped', {
  describe: ({ actors }) =>
    `After a correction, nothing is on record for ${actors.length > 0 ? inWords(actors) : 'anyone'} in this step.`,
});

export function passFor(play: Decision, actors: readonly Combatant[], how: 'once' | 'rest' | 'advance'): void {
  if (actors.length === 0) return;
  const { ruleset } = play.combat;
  play.emit(Passed, C1, { actors: idsOf(actors) });
  for (const actor of actors) {
    if (ruleset.pass) ruleset.pass(play, actor, how);
    else play.endTurn(actor.id);
  }
}

/** Closes the open step as if all in `next` had passed. */
export function passOver(play: Decision): void {
  passFor(play, nextUp(play.combat), 'advance');
  closeStep(play);
}

export const pass: Action<RulesetState, CommandOf<'pass'>> = {
  type: 'pass',
  choices: ({ step }) => step.next.map((actor) => ({ type: 'pass', actor })),
  execute(play, { actor, rest }) {
    const { combat } = play;
    const actors = selectCombatants(play, actor, (one) => cannotAct(combat, one) ?? outOfTurn(combat, one), 'actor');
    passFor(play, actors, rest ? 'rest' : 'once');
  },
};

function waiting(combat: Combat): Objection | undefined {
  const { name, closedBy } = phaseOf(combat);
  return closedBy ? firmObjection(C1, `The ${name} phase does not close on advance`, `Send ${closedBy}.`) : undefined;
}

function advanceTo(play: Decision, typed: string): void {
  const phases = play.combat.ruleset.phases.map(({ id }) => id);
  const goals = [...phases, 'nextRound'];
  const goal = matchName(typed, goals) ?? reject('to', `There is no phase "${typed}". ${suggestName(typed, goals)}`);
  const reached = (): boolean => {
    const at = phases.indexOf(play.combat.step.phase);
    return goal === 'nextRound' ? at === 0 : at >= phases.indexOf(goal);
  };
  if (reached()) return;
  const stuck = waiting(play.combat);
  if (stuck) refuse(stuck);
  do passOver(play);
  while (!reached() && !phaseOf(play.combat).closedBy);
}

export const advance: Action<RulesetState, CommandOf<'advance'>> = {
  type: 'advance',
  objections(combat, { to }) {
    const stuck = to === undefined && waiting(combat);
    return stuck ? [stuck] : [];
  },
  choices: () => [{ type: 'advance' }],
  execute: (play, { to }) => (to === undefined ? passOver(play) : advanceTo(play, to)),
};

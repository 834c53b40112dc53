import { defineEvent } from './fact.js';
import { inWords } from './spelling.js';
import { updateCombatant } from './revising.js';
import type { Combat, Declaration } from './state.js';

/** What is declared or done in every ruleset without a roll. When it may be is for the ruleset to say. */

export function tellDeclaration({ action, spell, targets, weapon, weapons, art }: Declaration): string {
  const means = spell ?? weapon ?? (weapons && inWords(weapons));
  return `${action}${means ? ` ${means}` : ''}${art ? ` (${art})` : ''}${targets?.length ? ` at ${inWords(targets)}` : ''}`;
}

/** With `secret`, other sides may not know of it until the declarations are revealed. */
export const ActionDeclared = defineEvent<Declaration & { actor: string; secret?: boolean }>('ActionDeclared', {
  describe: ({ actor, ...declaration }) => `${actor} declares: ${tellDeclaration(declaration)}.`,
  apply: (combat, { actor, secret, ...declaration }, seq) =>
    updateCombatant(combat, actor, () => ({ declared: { seq, ...declaration } })),
});

export const Moved = defineEvent<{ actor: string }>('Moved', { describe: ({ actor }) => `${actor} moves.` });

export const OtherActionTaken = defineEvent<{ actor: string }>('OtherActionTaken', {
  describe: ({ actor }) => `${actor} does something else.`,
});

/** A command of this type for each in `next`. */
export const forEachNext = <T extends string>({ step }: Combat, type: T): { type: T; actor: string }[] =>
  step.next.map((actor) => ({ type, actor }));

import { fact } from './fact.js';
import { inWords } from './spelling.js';
import { alter } from './revising.js';
import type { Combat, Declaration } from './state.js';

/** What is declared or done in every ruleset without a roll. When it may be is for the ruleset to say. */

export function tellDeclaration({ action, spell, targets, weapon, weapons, art }: Declaration): string {
  const means = spell ?? weapon ?? (weapons && inWords(weapons));
  return `${action}${means ? ` ${means}` : ''}${art ? ` (${art})` : ''}${targets?.length ? ` at ${inWords(targets)}` : ''}`;
}

/** With `secret`, other sides may not know of it until the declarations are revealed. */
export const ActionDeclared = fact<Declaration & { actor: string; secret?: boolean }>('ActionDeclared', {
  tell: ({ actor, ...declaration }) => `${actor} declares: ${tellDeclaration(declaration)}.`,
  apply: (combat, { actor, secret, ...declaration }, seq) =>
    alter(combat, actor, () => ({ declared: { seq, ...declaration } })),
});

export const Moved = fact<{ actor: string }>('Moved', { tell: ({ actor }) => `${actor} moves.` });

export const OtherActionTaken = fact<{ actor: string }>('OtherActionTaken', {
  tell: ({ actor }) => `${actor} does something else.`,
});

/** A command of this type for each in `next`. */
export const forEachNext = <T extends string>({ step }: Combat, type: T): { type: T; actor: string }[] =>
  step.next.map((actor) => ({ type, actor }));

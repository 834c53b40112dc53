import * as z from 'zod';
import type { CommandOf } from '../commands/commands.js';
import { open, optional } from '../events/fields.js';
import { firmObjection } from '../rules/refusal.js';
import { rule } from '../rules/rule.js';
import type { RulesetState } from '../state/combat-state.js';
import { defineEvent } from '../state/define-event.js';
import { sideOf } from '../state/lookup.js';
import type { Action } from '../state/ruleset.js';
import { winnerOf } from '../state/winner.js';

export const C12 = rule(
  'C12†',
  '**The end.** `winner` is the only side with anyone up, else null. Play goes on until `end`; after it only ' +
    'corrections are accepted.',
);

export const ALREADY_ENDED = firmObjection(
  C12,
  'The combat has ended',
  'Only corrections are accepted; undo takes back the end.',
);

/** A round opens by itself with the last blow of the one before, so it counts only once its first phase has closed. */
export const roundsFought = (round: number, place: number): number => Math.max(1, place > 0 ? round : round - 1);

export const CombatEnded = defineEvent('CombatEnded', {
  about: 'The referee ends the combat. Players are told the winner among those whom they see.',
  fields: {
    winner: open(z.string().nullable()),
    named: optional(open(z.boolean().describe('The referee named the winner.'))),
  },
  describe: ({ winner }, context) =>
    `The combat ends${winner === null ? ' with no winner' : `, and the winner is ${context.name(winner)}`}.`,
  apply: (combat, { winner, named }) => ({
    ...combat,
    ended: true,
    namedWinner: named ? winner : null,
    step: { ...combat.step, next: [] },
  }),
});

export const end: Action<RulesetState, CommandOf<'end'>> = {
  type: 'end',
  anytime: true,
  execute(decision, { winner }) {
    const { combat } = decision;
    if (winner === undefined) decision.emit(CombatEnded, C12, { winner: winnerOf(combat) });
    else decision.emit(CombatEnded, C12, { winner: sideOf(combat, winner, 'winner'), named: true });
  },
};

import type { RulesetDocument } from '../../documents/ruleset-document.js';
import { rule } from '../../rules/rule.js';
import type { Combatant } from '../../state/combat-state.js';
import type { Sheet } from '../../state/sheet.js';
import type { SegmentsCombatantState } from './state.js';

export const S1 = rule(
  'S1',
  '**Segments.** Each round a combatant has as many as its `level`, † rounded down and at least 1. They do not ' +
    'carry over. The round ends when nobody who can act has any left.',
);

export function segmentsPerRound({ tables }: RulesetDocument, { level }: Sheet): number {
  const { perLevel, atLeast } = tables.segments!;
  return Math.max(atLeast, Math.floor(level * perLevel));
}

export function newCombatantState(
  { sheet }: Omit<Combatant, 'combatantState'>,
  segments: number,
  last?: SegmentsCombatantState,
): SegmentsCombatantState {
  return {
    segments,
    defended: [],
    readied: [],
    cries: [],
    newcomer: last === undefined,
    breath: last?.breath ?? sheet.breath?.pool ?? 0,
    lastWielded: last?.lastWielded ?? null,
  };
}

import { rule } from '../../rules/rule.js';
import type { Combatant, Sheet } from '../../state/combat-state.js';
import type { SegmentsCombatantState } from './state.js';

export const S1 = rule(
  'S1',
  '**Segments.** Each round a combatant has as many as its `level`, † rounded down and at least 1. They do not ' +
    'carry over. The round ends when nobody who can act has any left.',
);

export const segmentsOf = ({ level }: Sheet): number => Math.max(1, Math.floor(level));

export function newCombatantState(
  { sheet }: Omit<Combatant, 'combatantState'>,
  last?: SegmentsCombatantState,
): SegmentsCombatantState {
  return {
    segments: segmentsOf(sheet),
    defended: [],
    readied: [],
    cries: [],
    newcomer: last === undefined,
    breath: last?.breath ?? sheet.breath?.pool ?? 0,
    lastWielded: last?.lastWielded ?? null,
  };
}

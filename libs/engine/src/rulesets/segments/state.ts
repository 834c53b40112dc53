import { SheetEdited } from '../../combatants/editing.js';
import { WeaponsWielded } from '../../combatants/hands.js';
import { CombatantRejoined } from '../../combatants/leaving.js';
import type { Combatant } from '../../state/combat-state.js';
import type { GameEvent } from '../../state/game-event.js';
import type { Combat } from '../../state/ruleset.js';
import { updateCombatantState } from '../../state/updates.js';

export interface Cry {
  readonly penalty: number;
  readonly seq: number;
}

/** What the segments rules remember of a combatant during a round. */
export interface SegmentsCombatantState {
  /** The segments left. */
  readonly segments: number;
  /** The entries in which the combatant defended, one for each time. */
  readonly defended: readonly number[];
  /** The entries in which the combatant readied its attacks, one for each time. */
  readonly readied: readonly number[];
  /** The battle cries raised against the combatant. */
  readonly cries: readonly Cry[];
  /** The combatant joined this round. */
  readonly newcomer: boolean;
  /** The dice left in the breath pool. This outlasts the round. */
  readonly breath: number;
  /** The entry in which the combatant last changed weapons. This outlasts the round. */
  readonly lastWielded: number | null;
}

export interface Segments {
  readonly combatantState: SegmentsCombatantState;
  readonly roundState: object;
}

export type SegmentsCombat = Combat<Segments>;
export type SegmentsCombatant = Combatant<Segments>;

export function onEvent(combat: SegmentsCombat, event: GameEvent<unknown>): SegmentsCombat {
  if (WeaponsWielded.is(event)) return updateCombatantState(combat, event.data.actor, { lastWielded: event.seq });
  if (CombatantRejoined.is(event)) return updateCombatantState(combat, event.data.actor, { newcomer: true });
  if (!SheetEdited.is(event)) return combat;
  const { actor, changed, sheet, segments } = event.data;
  return updateCombatantState(combat, actor, {
    ...(segments !== undefined && { segments }),
    ...(changed.includes('breath') && { breath: sheet.breath?.pool ?? 0 }),
    ...(changed.includes('wielding') && { lastWielded: event.seq }),
  });
}

import { type Combat, type Combatant, type GameEvent, updateCombatantState, WeaponsWielded } from '../combat/index.js';

export interface Cry {
  readonly penalty: number;
  readonly seq: number;
}

/** What the round has seen of one combatant. */
export interface Marks {
  /** Those left. */
  readonly segments: number;
  /** The entries in which it defended, one for each time. */
  readonly defended: readonly number[];
  /** The entries in which it readied its attacks, one for each time. */
  readonly readied: readonly number[];
  /** The battle cries raised against it. */
  readonly cries: readonly Cry[];
  /** It joined this round. */
  readonly newcomer: boolean;
  /** The dice left in its breath pool. This outlasts the round. */
  readonly breath: number;
  /** The entry in which it last changed weapons. This outlasts the round. */
  readonly gripped: number | null;
}

export interface Segments {
  readonly marks: Marks;
  readonly slate: object;
}

export type SegmentsCombat = Combat<Segments>;
export type Figure = Combatant<Segments>;

export const onEvent = (combat: SegmentsCombat, event: GameEvent<unknown>): SegmentsCombat =>
  WeaponsWielded.is(event) ? updateCombatantState(combat, event.data.actor, { gripped: event.seq }) : combat;

/**
 * A domain event. In `data`, one combatant goes under `actor`, `target`, `caster`, `who` or `by`; a roll under `roll`,
 * with its `modifiers`; and the subject's hit points and armour class under `hp` and `ac`. Explanations, the dice
 * statistics and the players' filter rely on those names.
 */
export interface GameEvent<D = Readonly<Record<string, unknown>>> {
  readonly type: string;
  readonly seq: number;
  readonly round: number;
  readonly phase: string;
  readonly rule: string;
  readonly data: D;
  /** The earlier entries that brought the event about. */
  readonly causes?: readonly number[];
}

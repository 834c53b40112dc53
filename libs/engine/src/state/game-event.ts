/**
 * A domain event. In `data`, one combatant goes under `actor`, `target`, `caster`, `who` or `by`; a roll under `roll`,
 * with its `modifiers`; and the subject's hit points and armour class under `hp` and `ac`. Explanations and the dice
 * statistics rely on those names.
 */
export interface GameEvent<D = Readonly<Record<string, unknown>>, T extends string = string> {
  readonly type: T;
  readonly seq: number;
  readonly round: number;
  readonly phase: string;
  readonly rule: string;
  readonly data: D;
  /** The earlier entries that brought the event about. */
  readonly causes?: readonly number[];
}

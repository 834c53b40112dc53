import type { Combat, RulesetState } from './state.js';

/**
 * Something that happened. In `data`, one combatant goes under `actor`, `target`, `caster`, `who` or `by`; a roll
 * under `roll`, with its `modifiers`; and the subject's hit points and armour class under `hp` and `ac`. Explanations,
 * the dice statistics and the players' filter rely on those names.
 */
export interface GameEvent<D = Readonly<Record<string, unknown>>> {
  readonly type: string;
  readonly seq: number;
  readonly round: number;
  readonly phase: string;
  readonly rule: string;
  readonly data: D;
  /** The earlier entries that brought it about. */
  readonly causes?: readonly number[];
}

/** A kind of event: how it reads, and how it changes the state. `apply` holds no rule. */
export interface EventDefinition<D = never, S extends RulesetState = RulesetState> {
  readonly type: string;
  /** Bookkeeping, which the telling of a fight leaves out. */
  readonly bookkeeping?: boolean;
  describe(data: D): string;
  apply?(combat: Combat<S>, data: D, seq: number): Combat<S>;
  is(event: GameEvent<unknown>): event is GameEvent<D>;
}

export type AnyEventDefinition<S extends RulesetState = RulesetState> = EventDefinition<unknown, S>;

export function defineEvent<D, S extends RulesetState = RulesetState>(
  type: string,
  parts: Omit<EventDefinition<D, S>, 'type' | 'is'>,
): EventDefinition<D, S> {
  return { type, ...parts, is: (event): event is GameEvent<D> => event.type === type };
}

/** Applies an event of a known kind, and lets the ruleset keep its own marks in step. */
export function applyEvent<S extends RulesetState>(
  combat: Combat<S>,
  kind: AnyEventDefinition<S>,
  event: GameEvent<unknown>,
): Combat<S> {
  const after = kind.apply ? kind.apply(combat, event.data, event.seq) : combat;
  return after.ruleset.onEvent ? after.ruleset.onEvent(after, event) : after;
}

export function evolve<S extends RulesetState>(combat: Combat<S>, event: GameEvent<unknown>): Combat<S> {
  const kind = combat.ruleset.events.get(event.type);
  if (!kind) throw new Error(`The ruleset ${combat.ruleset.id} knows no event ${event.type}`);
  return applyEvent(combat, kind, event);
}

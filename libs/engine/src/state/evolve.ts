import { NOTHING_HEALED, type RulesetState } from './combat-state.js';
import type { GameEvent } from './game-event.js';
import type { AnyEventDefinition, Combat, Ruleset } from './ruleset.js';

/** Applies an event to the state, and then lets the ruleset update its own part. */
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

/** The state before the first event. */
export function initialState<S extends RulesetState>(ruleset: Ruleset<S>): Combat<S> {
  return {
    ruleset,
    name: '',
    dice: 'server',
    armour: 'ascending',
    options: {},
    morale: new Map(),
    ended: false,
    namedWinner: null,
    sideDice: new Map(),
    sides: [],
    combatants: [],
    indexOf: new Map(),
    names: new Map(),
    round: 1,
    step: {
      phase: ruleset.phases[0].id,
      place: 0,
      beat: null,
      count: null,
      seats: [],
      simultaneous: false,
      next: [],
      passed: [],
      opened: [],
      healed: NOTHING_HEALED,
      rolling: false,
    },
    initiative: null,
    roundState: ruleset.newRoundState,
  };
}

import { C4, MeleeAttackMade, naturals, ShotFired } from './attacks.js';
import { C10, clearCondition, condition, ConditionEnded, ConditionSet } from './conditions.js';
import { C8 } from './cup.js';
import { ActionDeclared, Moved, OtherActionTaken } from './deeds.js';
import { C12, CombatEnded, end } from './ending.js';
import type { AnyEventDefinition } from './fact.js';
import { C6, WeaponsWielded, WeaponThrown } from './hands.js';
import { InitiativeRolled } from './initiative.js';
import { CombatantJoined, join, SideFormed } from './joining.js';
import { advance, pass, Passed, StepSkipped } from './passing.js';
import { C11, RuleOverridden } from './play.js';
import { C9, CombatantLeft, CombatantSeen, leave, SideSwitched, switchSide, unhide } from './presence.js';
import { damage, DiceRolled, heal, note, NoteMade, roll } from './referee.js';
import { resolve, TacticsStopped, TacticsTookOver } from './resolving.js';
import type { Rule } from './rule.js';
import type { Action, Procedure, Ruleset } from './ruleset.js';
import { C7, SpellCast, SpellInterrupted } from './spells.js';
import { C3 } from './standing.js';
import { CombatStarted } from './starting.js';
import type { RulesetState } from './state.js';
import { C1, RoundStarted, StepOpened, TurnEnded, TurnGiven } from './steps.js';
import { C2 } from './turns.js';
import { C5, CombatantDowned, CombatantStoodUp, DamageDealt, Healed } from './wounds.js';

export const COMMON_RULES: readonly Rule[] = [C1, C2, C3, C4, C5, C6, C7, C8, C9, C10, C11, C12];

const ACTIONS: readonly Action[] = [
  pass,
  advance,
  join,
  leave,
  switchSide,
  unhide,
  damage,
  heal,
  condition,
  clearCondition,
  roll,
  note,
  end,
  resolve,
];

const FACTS: readonly AnyEventDefinition[] = [
  ...[CombatStarted, SideFormed, CombatantJoined, CombatantLeft, SideSwitched, CombatantSeen, CombatEnded],
  ...[RoundStarted, StepOpened, TurnEnded, TurnGiven, Passed, StepSkipped, InitiativeRolled],
  ...[TacticsTookOver, TacticsStopped],
  ...[ActionDeclared, Moved, OtherActionTaken, WeaponsWielded, WeaponThrown, MeleeAttackMade, ShotFired],
  ...[SpellCast, SpellInterrupted, DamageDealt, Healed, CombatantDowned, CombatantStoodUp],
  ...[ConditionSet, ConditionEnded, DiceRolled, NoteMade, RuleOverridden],
];

const byType = <T extends { readonly type: string }>(items: readonly T[]): Map<string, T> =>
  new Map(items.map((item) => [item.type, item]));

/** A whole ruleset: a procedure of its own, on top of the common rules. */
export function defineRuleset<S extends RulesetState>(procedure: Procedure<S>): Ruleset {
  const own: Procedure = procedure;
  return {
    ...own,
    rules: [...COMMON_RULES, ...own.rules],
    options: [naturals, ...own.options],
    actions: byType([...own.actions, ...ACTIONS.filter(({ type }) => !own.actions.some((one) => one.type === type))]),
    events: byType([...FACTS, ...own.events]),
  };
}

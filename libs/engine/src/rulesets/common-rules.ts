import { MeleeAttackMade, ShotFired } from '../actions/attack-events.js';
import { ActionDeclared } from '../actions/declarations.js';
import { C12, CombatEnded, end } from '../actions/ending.js';
import { Moved, OtherActionTaken } from '../actions/move-and-other.js';
import { DiceRolled } from '../actions/open-rolls.js';
import { condition, damage, heal, note, NoteMade, ongoing, roll } from '../actions/referee-commands.js';
import { C7, SpellCast, SpellInterrupted } from '../actions/spells.js';
import { C10, clearCondition, ConditionEnded, ConditionSet } from '../combatants/conditions.js';
import { C17, ConditionActed, MoraleFellDue } from '../combatants/due.js';
import { ConditionsEdited, edit, SheetEdited } from '../combatants/editing.js';
import { C15 } from '../combatants/effects.js';
import { C6, WeaponsWielded, WeaponThrown } from '../combatants/hands.js';
import { C5, CombatantDowned, CombatantStoodUp, DamageDealt, Healed } from '../combatants/hit-points.js';
import { CombatantJoined, join, SideFormed } from '../combatants/joining.js';
import {
  C9,
  CombatantHidden,
  CombatantLeft,
  CombatantRejoined,
  CombatantSeen,
  hide,
  leave,
  rejoin,
  SideSwitched,
  switchSide,
  unhide,
} from '../combatants/leaving.js';
import { C16, morale, MoraleChecked, MoraleSettled } from '../combatants/morale.js';
import { C13, RoutineAdvanced, routines } from '../combatants/routines.js';
import { C14, save, SaveRolled, SaveRuled } from '../combatants/saves.js';
import { C20, UseSpent } from '../combatants/uses.js';
import { RuleOverridden } from '../decider/command-decision.js';
import { CombatStarted } from '../decider/decide-start.js';
import { C8 } from '../dice/table-rolls.js';
import { armourBase, C4, naturals } from '../rules/attack-rule.js';
import type { Option } from '../rules/option.js';
import { C11 } from '../rules/referee-rule.js';
import type { Rule } from '../rules/rule.js';
import { C18, C19, C21 } from '../rules/whole-fight-rules.js';
import { C3 } from '../state/combatant-status.js';
import type { Action } from '../state/ruleset.js';
import { resolve, TacticsStopped, TacticsTookOver } from '../tactics/resolve.js';
import { InitiativeBegun, InitiativeRolled } from '../turns/initiative.js';
import { advance, pass, Passed, StepSkipped } from '../turns/passing.js';
import { C1, RoundStarted, StepOpened, TurnEnded, TurnGiven } from '../turns/steps.js';
import { C2 } from '../turns/whose-turn.js';

export const COMMON_RULES: readonly Rule[] = [
  ...[C1, C2, C3, C4, C5, C6, C7, C8, C9, C10, C11, C12],
  ...[C13, C14, C15, C16, C17, C18, C19, C20, C21],
];

export const COMMON_OPTIONS: readonly Option[] = [naturals, armourBase, routines];

export const COMMON_ACTIONS: readonly Action[] = [
  pass,
  advance,
  join,
  leave,
  switchSide,
  rejoin,
  hide,
  unhide,
  edit,
  save,
  morale,
  ongoing,
  damage,
  heal,
  condition,
  clearCondition,
  roll,
  note,
  end,
  resolve,
];

export const COMMON_EVENTS = [
  ...[CombatStarted, SideFormed, CombatantJoined, CombatantLeft, SideSwitched, CombatantSeen, CombatEnded],
  ...[RoundStarted, StepOpened, TurnEnded, TurnGiven, Passed, StepSkipped, InitiativeRolled],
  ...[TacticsTookOver, TacticsStopped],
  ...[ActionDeclared, Moved, OtherActionTaken, WeaponsWielded, WeaponThrown, MeleeAttackMade, ShotFired],
  ...[SpellCast, SpellInterrupted, DamageDealt, Healed, CombatantDowned, CombatantStoodUp],
  ...[ConditionSet, ConditionEnded, DiceRolled, NoteMade, RuleOverridden],
  ...[RoutineAdvanced, SaveRolled, SaveRuled, MoraleFellDue, MoraleChecked, MoraleSettled, ConditionActed, UseSpent],
  ...[SheetEdited, ConditionsEdited, CombatantRejoined, CombatantHidden, InitiativeBegun],
];

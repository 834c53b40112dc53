import {
  type CombatantSpec,
  type CommandFields,
  type SaveKind,
  type Selector,
  type SheetChanges,
  UNSETTABLE,
} from '#engine';
import { ConditionSpecInput, numberOrDice, SaveAllowingInput, saveKind } from '../fights/effect-inputs.js';
import { CombatantInput, combatants } from '../fights/fight-input.js';
import { Optional, Required, WithFieldsOf } from '../validation/input-class.js';
import { ActorInput, ActorsInput, SAVED } from './action-inputs.js';
import { BaseCommandInput } from './base-command-input.js';
import * as is from '../validation/is.js';

export class AdvanceInput extends BaseCommandInput {
  @Optional(is.id, 'A phase, or nextRound. Without it, one step closes.') to?: string;
}

export class JoinInput extends BaseCommandInput {
  @Required(is.id, 'The side to join, which may be new.') side!: string;
  @Required(combatants, 'The newcomers.') combatants!: readonly CombatantSpec[];
}

export class LeaveInput extends ActorsInput {
  @Optional(is.text, 'Such as fled, surrendered or withdrawn.') reason?: string;
}

export class SwitchSideInput extends ActorInput {
  @Required(is.id, 'The side to go over to.') side!: string;
}

class TargetsInput extends BaseCommandInput {
  @Required(is.whom, 'A combatant, a group or a side, or a list of those.') targets!: Selector;
}

class CreditedInput extends TargetsInput {
  @Optional(is.reference, 'The combatant who gets the credit. It is no attack of theirs.') by?: string;
}

export class HealInput extends CreditedInput {
  @Required(numberOrDice(0), 'Hit points for each target, or dice that are rolled once for all.') amount!:
    number | string;
}

@WithFieldsOf(SaveAllowingInput)
export class DamageInput extends HealInput {
  @Optional(is.whom, SAVED) saved?: Selector;
}

export class ClearConditionInput extends TargetsInput {
  @Required(is.id, 'The name of the condition.') name!: string;
}

@WithFieldsOf(SaveAllowingInput)
@WithFieldsOf(ConditionSpecInput)
export class ConditionInput extends CreditedInput {
  declare name: string;
  declare helpless?: boolean;
  @Optional(is.whom, SAVED) saved?: Selector;
}

export class OngoingInput extends ActorInput {
  @Required(is.id, 'The condition whose damage or healing is due.') name!: string;
}

export class SaveInput extends ActorsInput {
  @Required(saveKind, 'The kind of save.') against!: SaveKind;
  @Optional(is.whole(), 'Added to the roll.') modifier?: number;
}

export class MoraleInput extends ActorsInput {
  @Optional(is.whole(), 'Added to the morale, so that a bonus helps it hold.') modifier?: number;
}

/** The fields of a combatant, each optional, less those that say who it is. */
@WithFieldsOf(CombatantInput, { optional: true, without: ['id', 'count', 'character', 'monster'] })
export class SheetChangesInput {}

export class EditInput extends ActorsInput {
  @Optional(is.object(SheetChangesInput), 'The new values. A list, such as weapons, replaces the whole list.')
  changes?: SheetChanges;
  @Optional(is.listOf(is.oneOf(UNSETTABLE), { most: UNSETTABLE.length }), 'The fields to take off the sheet.')
  unset?: CommandFields['edit']['unset'];
}

export class RollInput extends BaseCommandInput {
  @Required(is.dice, 'What is rolled.') roll!: string;
  @Optional(is.reference, 'Who rolls; the referee by default.') actor?: string;
  @Optional(is.whole(), 'The least total that is a success.') atLeast?: number;
  @Optional(is.whole(), 'The highest total that is a success.') atMost?: number;
}

export class NoteInput extends BaseCommandInput {
  @Required(is.text, 'Anything worth remembering.') declare note: string;
}

export class EndInput extends BaseCommandInput {
  @Optional(is.id, 'The side that has won; by default the only one with anyone up.') winner?: string;
}

export class ResolveInput extends BaseCommandInput {
  @Optional(is.oneOf(['step', 'round', 'end']), 'How far to play.') until?: CommandFields['resolve']['until'];
  @Optional(is.whom, 'For whom to play; all by default.') actors?: Selector;
}

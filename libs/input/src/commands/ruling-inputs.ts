import type { CombatantSpec, CommandFields, Selector } from '#engine';
import { combatants } from '../fights/fight-input.js';
import { Optional, Required } from '../validation/input-class.js';
import { ActorInput, ActorsInput } from './action-inputs.js';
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

export class AmountInput extends TargetsInput {
  @Required(is.whole(0), 'Hit points, for each target.') amount!: number;
}

export class ClearConditionInput extends TargetsInput {
  @Required(is.id, 'The name of the condition.') name!: string;
}

export class ConditionInput extends ClearConditionInput {
  @Optional(is.whole(1), 'How long it lasts, counting this round; by default until it is cleared.') rounds?: number;
  @Optional(is.flag, 'It keeps its bearer from acting.') helpless?: boolean;
}

export class RollInput extends BaseCommandInput {
  @Required(is.dice, 'What is rolled.') roll!: string;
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

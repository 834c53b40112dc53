import { type BySide, LIMITS, type Selector, type SpellSpec, type WeaponSpec } from '#engine';
import { SpellInput, weapon } from '../fights/equipment-inputs.js';
import { Optional, Required } from '../validation/input-class.js';
import { isRecord } from '../validation/value-type.js';
import { BaseCommandInput } from './base-command-input.js';
import * as is from '../validation/is.js';

export const SAVED = 'Who makes the save, without a roll. The other targets then fail it.';

export class ActorInput extends BaseCommandInput {
  @Required(is.reference, 'Who acts.') actor!: string;
}

export class ActorsInput extends BaseCommandInput {
  @Required(is.whom, 'A combatant, a group or a side, or a list of those.') actor!: Selector;
}

export class DeclareInput extends ActorsInput {
  @Required(is.id, 'What is intended, such as attack, shoot, move or cast.') action!: string;
  @Optional(is.id, 'The spell to cast.') spell?: string;
  @Optional(is.whom, 'Whom it is aimed at.') targets?: Selector;
  @Optional(is.id, 'The weapon to use.') weapon?: string;
  @Optional(is.carried, 'The weapons to wield.') weapons?: readonly string[];
  @Optional(is.id, 'maneuver: the art to use.') art?: string;
}

const extraDice = is.byId(is.whole(0, LIMITS.dice - 1));

export class InitiativeInput extends BaseCommandInput {
  @Optional(is.whom, 'Outside maneuver: for whom to roll; by default all who have yet to.') actor?: Selector;
  @Optional(extraDice, 'maneuver: bonus dice, by side.') bonus?: BySide;
  @Optional(extraDice, 'maneuver: penalty dice, by side.') penalty?: BySide;
  @Optional(is.byId(is.whole()), 'maneuver: added to the roll, by side.') modifier?: BySide;
}

export class StrikeInput extends ActorInput {
  @Required(is.reference, 'Whom it is aimed at.') target!: string;
  @Optional(weapon, "A name, or a whole weapon to improvise. By default the routine's next, else the first that fits.")
  weapon?: string | WeaponSpec;
  @Optional(is.whole(), 'Added to the attack roll.') modifier?: number;
  @Optional(is.whole(), 'Added to the damage.') damageModifier?: number;
  @Optional(is.number(0, 100), 'Multiplies the damage, last: 2 for a backstab, 0 against an immune foe.')
  multiplier?: number;
  @Optional(is.whom, SAVED) saved?: Selector;
}

export class ActorSpellInput extends ActorInput {
  @Optional(is.id, 'By default the one declared, or the only one held.') spell?: string;
}

export class ReleaseSpellInput extends ActorSpellInput {
  @Optional(is.whom, 'Whom it is aimed at.') targets?: Selector;
  @Optional(is.whom, SAVED) saved?: Selector;
}

const namedOrWholeSpell = is.either(isRecord, is.object(SpellInput), is.id, 'a name, or an object with an id');

export class CastInput extends ActorInput {
  @Optional(namedOrWholeSpell, 'A name, or a whole spell to improvise. By default the one declared.') spell?:
    string | SpellSpec;
  @Optional(is.whom, 'Whom it is aimed at.') targets?: Selector;
  @Optional(is.whom, SAVED) saved?: Selector;
}

export class HoldSpellInput extends ActorSpellInput {
  @Optional(is.carried, 'The weapons to keep in hand.') wield?: readonly string[];
}

export class ForfeitSpellInput extends ActorInput {
  @Required(is.id, 'The spell whose slot is lost.') spell!: string;
}

export class MoveInput extends ActorInput {
  @Optional(is.carried, 'The weapons to take in hand on the way.') wield?: readonly string[];
}

export class WieldInput extends ActorInput {
  @Required(is.carried, 'All that is then in hand.') weapons!: readonly string[];
}

export class OtherInput extends ActorInput {
  @Optional(is.whole(1), 'segments: what it costs, 1 by default.') segments?: number;
}

export class PassInput extends ActorsInput {
  @Optional(is.flag, 'segments: give up all that are left.') rest?: boolean;
}

export class BattleCryInput extends ActorInput {
  @Optional(is.whom, 'The enemies in range; all by default.') targets?: Selector;
}

export class BreatheInput extends ActorInput {
  @Required(is.whole(1, LIMITS.dice), 'How many dice to take from the pool.') count!: number;
  @Required(is.whom, 'Who is caught in it.') targets!: Selector;
  @Optional(is.whom, SAVED) saved?: Selector;
}

export class LeadingSideInput extends BaseCommandInput {
  @Required(is.id, 'The side with the initiative.') side!: string;
}

export class PoolsInput extends LeadingSideInput {
  @Required(is.listOf(is.ids, { most: LIMITS.combatants }), 'Lists of ids, each with both sides in it.')
  pools!: readonly (readonly string[])[];
}

import {
  type Art,
  type Breath,
  type Effect,
  LIMITS,
  NO_DAMAGE,
  type SpellSpec,
  WEAPON_KINDS,
  WEAPON_SIZES,
  type WeaponSpec,
} from '#engine';
import { readSpell } from '../gear/spell-phrases.js';
import { readWeapon } from '../gear/weapon-phrases.js';
import { type InputClass, Optional, Required } from '../validation/input-class.js';
import { isAbsent, isRecord, truncate, type ValueType } from '../validation/value-type.js';
import { effect, SaveAllowingInput } from './effect-inputs.js';
import * as is from '../validation/is.js';

const LONGEST_PHRASE = 200;

const isNone = (value: unknown): boolean => typeof value === 'string' && value.trim().toLowerCase() === NO_DAMAGE;
const weaponDamage = is.either(isNone, is.oneOf([NO_DAMAGE]), is.dice);

export class WeaponInput extends SaveAllowingInput implements WeaponSpec {
  @Required(is.id, 'A listed weapon, whose other fields are then changes to it, or a name of your own.') id!: string;
  @Optional(is.oneOf(WEAPON_KINDS), 'Melee by default.') kind?: WeaponSpec['kind'];
  @Optional(is.oneOf(WEAPON_SIZES), 'Medium by default.') size?: WeaponSpec['size'];
  @Optional(is.flag, 'It takes both hands.') twoHanded?: boolean;
  @Optional(is.flag, 'It strikes early, but not at close quarters.') reach?: boolean;
  @Optional(is.flag, 'It is gone once it is shot.') thrown?: boolean;
  @Optional(is.flag, 'A claw or a bite: it takes no hand and is always ready.') natural?: boolean;
  @Optional(is.whole(), 'Added to its attack rolls.') toHit?: number;
  @Optional(is.whole(), 'Added to its damage.') damageBonus?: number;
  @Optional(is.id, 'The listed weapon whose fields it takes, and that it counts as in the rules.') countsAs?: string;
  @Optional(weaponDamage, "Replaces the ruleset's damage dice. With none it has only its effect.") damage?: string;
  @Optional(is.whole(1), 'segments: what an attack with it costs.') segments?: number;
  @Optional(effect, 'What it does to a target that it hits, who is still up and does not save.') effect?: Effect;
  @Optional(is.whole(0), 'Arrows, flasks or charges: each use spends one.') uses?: number;
}

export class SpellInput extends SaveAllowingInput implements SpellSpec {
  @Required(is.id, 'Its name.') id!: string;
  @Optional(is.whole(1), 'Its level, 1 by default.') tier?: number;
  @Optional(is.whole(0), 'How often it can be cast, once by default.') slots?: number;
  @Optional(is.dice, 'Damage, rolled once for all targets.') damage?: string;
  @Optional(is.dice, 'Healing, rolled once for all targets.') heal?: string;
  @Optional(effect, 'What it does to each target that is still up and does not save.') effect?: Effect;
  @Optional(is.whole(0), 'The charges of a wand, a potion or a breath, in place of slots.') uses?: number;
  @Optional(is.whole(0), 'advanced: the segments until it goes off; its tier by default.') castingTime?: number;
  @Optional(is.whole(1), 'The most targets at which resolve and simulations aim it.') maxTargets?: number;
}

export class ArtInput implements Art {
  @Required(is.id, 'Its name.') id!: string;
  @Required(is.whole(0), 'The rank held in it.') rank!: number;
  @Optional(is.flag, 'It is an art of shooting.') ranged?: boolean;
  @Optional(is.carried, 'The techniques known, such as groupCharge.') techniques?: string[];
}

export class BreathInput extends SaveAllowingInput implements Breath {
  @Required(is.whole(0), 'How many dice it has for the whole combat.') pool!: number;
  @Required(is.whole(1, LIMITS.faces), 'The faces of each die.') die!: number;
}

/** An object, or words that `read` turns into one. Words that it does not understand are an error. */
function gear(Input: InputClass, read: (words: string) => { item: unknown; rest: string }, example: string): ValueType {
  const nameOrObject = is.either(isRecord, is.object(Input), is.id, 'a name, or an object with an id');
  return {
    ...nameOrObject,
    normalize(value, at) {
      const isPhrase = typeof value === 'string' && !isAbsent(value) && value.length <= LONGEST_PHRASE && !at.isStored;
      if (!isPhrase) return nameOrObject.normalize(value, at);
      const { item, rest } = read(value);
      if (rest) at.addError(`has words that were not understood: "${truncate(rest)}". Write such as "${example}".`);
      return nameOrObject.normalize(item, at);
    },
  };
}

export const weapon = gear(WeaponInput, readWeapon, 'sword +1 1d8');

const spellOrName = gear(SpellInput, readSpell, 'fireball 6d6 tier 3 x2');

/** A bare name is a spell with one slot, also where it was not read as words, as a number is not. */
export const spell: ValueType = {
  ...spellOrName,
  normalize(value, at) {
    const read = spellOrName.normalize(value, at);
    return typeof read === 'string' && !isAbsent(read) ? spellOrName.normalize({ id: read }, at) : read;
  },
};

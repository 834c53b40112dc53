import { isString, ValidateBy } from 'class-validator';
import {
  ARMOUR_SCALES,
  type Art,
  type Breath,
  type CombatantSpec,
  type Fight,
  LIMITS,
  parseDice,
  type SideSpec,
  type SpellSpec,
  WEAPON_KINDS,
  WEAPON_SIZES,
  type WeaponSpec,
} from '#engine';
import { Optional, readInput, Required, RequiredUnless } from '../validation/input-class.js';
import * as is from '../validation/is.js';
import { isAbsent, isRecord, type ValueType } from '../validation/value-type.js';

export class WeaponInput implements WeaponSpec {
  @Required(is.id, 'A listed weapon, whose other fields are then changes to it, or a name of your own.') id!: string;
  @Optional(is.oneOf(WEAPON_KINDS), 'Melee by default.') kind?: WeaponSpec['kind'];
  @Optional(is.oneOf(WEAPON_SIZES), 'Medium by default.') size?: WeaponSpec['size'];
  @Optional(is.flag, 'It takes both hands.') twoHanded?: boolean;
  @Optional(is.flag, 'It strikes early, but not at close quarters.') reach?: boolean;
  @Optional(is.flag, 'It is gone once it is shot.') thrown?: boolean;
  @Optional(is.flag, 'A claw or a bite: it takes no hand and is always ready.') natural?: boolean;
  @Optional(is.whole(), 'Added to its attack rolls.') toHit?: number;
  @Optional(is.dice, "Replaces the ruleset's damage dice.") damage?: string;
  @Optional(is.whole(1), 'segments: what an attack with it costs.') segments?: number;
}

export class SpellInput implements SpellSpec {
  @Required(is.id, 'Its name.') id!: string;
  @Optional(is.whole(1), 'Its level, 1 by default.') tier?: number;
  @Optional(is.whole(0), 'How often it can be cast, once by default.') slots?: number;
  @Optional(is.dice, 'Damage, rolled once for all targets.') damage?: string;
  @Optional(is.dice, 'Healing, rolled once for all targets.') heal?: string;
}

export class ArtInput implements Art {
  @Required(is.id, 'Its name.') id!: string;
  @Required(is.whole(0), 'The rank held in it.') rank!: number;
  @Optional(is.flag, 'It is an art of shooting.') ranged?: boolean;
  @Optional(is.carried, 'The techniques known, such as groupCharge.') techniques?: string[];
}

export class BreathInput implements Breath {
  @Required(is.whole(0), 'How many dice it has for the whole combat.') pool!: number;
  @Required(is.whole(1, LIMITS.faces), 'The faces of each die.') die!: number;
}

export const weapon = is.either(isRecord, is.object(WeaponInput), is.id, 'a name, or an object with an id');

const spellFields = is.object(SpellInput);

/** A bare name is a spell with one slot. */
export const spell: ValueType = {
  ...spellFields,
  schema: { anyOf: [spellFields.schema, is.id.schema] },
  normalize: (value, at) =>
    spellFields.normalize(typeof value === 'string' && !isAbsent(value) ? { id: value } : value, at),
};

const CARRIED = { most: LIMITS.carried };

const isDiceRoll = (value: unknown): boolean => isString(value) && Boolean(parseDice(value)?.count);
const hitPoints = is.either(isDiceRoll, is.dice, is.whole(), `a whole number, or ${is.dice.expected}`);

const PositiveUnlessMaxHp = ValidateBy({
  name: 'positiveUnlessMaxHp',
  validator: {
    validate(hp, field) {
      const { maxHp, character } = field?.object as CombatantSpec;
      return typeof hp !== 'number' || hp > 0 || (maxHp ?? character) !== undefined;
    },
    defaultMessage: () => 'must be at least 1. One who starts down needs a maxHp too.',
  },
});

/** When a combatant has one of these fields, the fight's campaign supplies whatever is not given. */
const CAMPAIGN_REFERENCES = ['character', 'monster'];

export class CombatantInput implements CombatantSpec {
  @RequiredUnless(
    CAMPAIGN_REFERENCES,
    is.id,
    'Short text in any script. Sides, groups and combatants share one set of ids.',
  )
  id!: string;
  @Optional(is.line, 'The id by default.') name?: string;
  @PositiveUnlessMaxHp
  @RequiredUnless(CAMPAIGN_REFERENCES, hitPoints, 'Hit points, or dice that the server rolls for each member.')
  hp!: number | string;
  @Optional(is.whole(1), 'Where healing stops; hp by default.') maxHp?: number;
  @Optional(is.whole(), 'Ascending armour class. Give this or descendingAc.') ac?: number;
  @Optional(is.whole(), 'Descending armour class: ac is the option armourBase, by default 19, less this.')
  descendingAc?: number;
  @Optional(is.whole(), 'Added to attack rolls. Give this or thac0.') attackBonus?: number;
  @Optional(is.whole(), 'The roll that hits descending armour class 0.') thac0?: number;
  @Optional(is.whole(), "Added to a weapon's damage.") damageBonus?: number;
  @Optional(is.number(0), "Level, or a monster's hit dice; 1 by default.") level?: number;
  @Optional(is.id, 'Such as fighter, cleric, thief or magic-user.') class?: string;
  @Optional(is.whole(1), 'Makes a group, numbered from id-1.') count?: number;
  @Optional(is.listOf(weapon, CARRIED), 'What it carries.') weapons?: (string | WeaponInput)[];
  @Optional(is.carried, 'What it holds; by default the first weapon that is not natural.') wielding?: string[];
  @Optional(is.listOf(spell, CARRIED), 'What it can cast.') spells?: SpellInput[];
  @Optional(is.flag, 'Players are not shown it.') hidden?: boolean;
  @Optional(is.whole(0), 'maneuver: 13 or more helps to put a spell back.') wisdom?: number;
  @Optional(is.listOf(is.object(ArtInput), CARRIED), 'maneuver: its fighting arts.') arts?: ArtInput[];
  @Optional(is.whole(), 'segments: added to initiative.') initiativeBonus?: number;
  @Optional(is.whole(0), 'segments: the penalty to hit that its cry lays on enemies.') battleCry?: number;
  @Optional(is.object(BreathInput), 'segments: its breath weapon.') breath?: BreathInput;
  @Optional(is.id, "One of the campaign's roster, who brings whatever is not given here.") character?: string;
  @Optional(is.id, "One of the campaign's bestiary, which brings whatever is not given here.") monster?: string;
}

export const combatants = is.listOf(is.object(CombatantInput), {
  least: 1,
  most: LIMITS.combatants,
  limitOf: 'combatants',
});

export class SideInput implements SideSpec {
  @Required(is.id, 'Short text in any script.') id!: string;
  @Optional(is.flag, 'It is helpless in round 1.') surprised?: boolean;
  @Required(combatants, 'Who fights for it.') combatants!: CombatantInput[];
}

const sides = is.listOf(is.object(SideInput), { least: 1, most: LIMITS.combatants, limitOf: 'sides' });

export class FightInput implements Fight {
  @Optional(is.line, 'What lists and replays call it.') name?: string;
  @RequiredUnless(['campaign'], is.id, "One of those that GET /rulesets lists; by default the campaign's.")
  ruleset!: string;
  @Optional(is.oneOf(['server', 'table']), 'Who rolls what a command does not bring; the server by default.')
  dice?: Fight['dice'];
  @Optional(is.oneOf(ARMOUR_SCALES), 'The armour scale in which the log is told; ascending by default.')
  armour?: Fight['armour'];
  @Optional(is.byId(is.setting, 50), "The ruleset's options, by name.") options?: Record<string, unknown>;
  @Optional(is.text, 'Makes the server dice repeatable, and the log says so.') seed?: string;
  @Optional(is.id, 'The id of its campaign, whose ruleset, options and dice are then its defaults.') campaign?: string;
  @Required(sides, 'The sides.') sides!: SideInput[];
}

export const readFight = (typed: unknown): Fight => readInput(FightInput, typed);

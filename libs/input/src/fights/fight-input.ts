import { ValidateBy } from 'class-validator';
import { ARMOUR_SCALES, type CombatantSpec, DICE_MODES, type Fight, LIMITS, type Saves, type SideSpec } from '#engine';
import { rulesetOrDocument } from '../rulesets/ruleset-input.js';
import { Optional, readInput, Required, RequiredUnless } from '../validation/input-class.js';
import { condition, ConditionSpecInput, saves } from './effect-inputs.js';
import { ArtInput, BreathInput, spell, SpellInput, weapon, WeaponInput } from './equipment-inputs.js';
import { hitPoints } from './hit-points-input.js';
import * as is from '../validation/is.js';

const CARRIED = { most: LIMITS.carried };

const PositiveUnlessMaxHp = ValidateBy({
  name: 'positiveUnlessMaxHp',
  validator: {
    validate(hp, field) {
      const { maxHp, character } = field?.object as CombatantSpec;
      return [hp].flat().every((one) => typeof one !== 'number' || one > 0) || (maxHp ?? character) !== undefined;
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
  @RequiredUnless(
    CAMPAIGN_REFERENCES,
    hitPoints,
    'Hit points, or dice that the server rolls for each member, or a list with one for each.',
  )
  hp!: CombatantSpec['hp'];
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
  @Optional(is.carried, 'The blows that it makes where the rules give it one attack or shot.') routine?: string[];
  @Optional(saves, 'What its saves must reach; by default what its level gives.') saves?: Saves;
  @Optional(is.whole(2, 12), 'The highest roll of 2d6 on which it holds. Without one it never checks.') morale?: number;
  @Optional(is.listOf(condition, CARRIED), 'The conditions that it enters with.') conditions?: ConditionSpecInput[];
  @Optional(is.whole(0), 'The experience points for overcoming it.') xp?: number;
  @Optional(is.text, "For the referee's eyes alone, such as its stat block.") notes?: string;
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
  @Optional(is.oneOf(DICE_MODES), "Who makes this side's rolls; as in the fight by default.") dice?: SideSpec['dice'];
  @Required(combatants, 'Who fights for it.') combatants!: CombatantInput[];
}

const sides = is.listOf(is.object(SideInput), { least: 1, most: LIMITS.combatants, limitOf: 'sides' });

export class FightInput implements Fight {
  @Optional(is.line, 'What lists and replays call it.') name?: string;
  @RequiredUnless(
    ['campaign'],
    rulesetOrDocument,
    "An id that GET /rulesets lists, or a ruleset document; by default the campaign's.",
  )
  ruleset!: Fight['ruleset'];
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

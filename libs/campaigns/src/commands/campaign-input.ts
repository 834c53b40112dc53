import { isArray } from 'class-validator';
import { ARMOUR_SCALES, type ArmourScale, type CombatantSpec, type DiceMode, LIMITS } from '#engine';
import {
  CombatantInput,
  type CommandDefinition,
  commandUnion,
  defineCommand,
  fieldsOf,
  fixedHitPoints,
  type InputClass,
  is,
  Optional,
  readAs,
  Required,
} from '#input';
import type { CharacterSheet } from '../state/events.js';

/** Gives an input class the fields of a combatant, but for those in `omitted`. */
export const CombatantFields =
  (required: readonly string[], omitted: readonly string[]) =>
  (Input: InputClass): void => {
    for (const { name, valueType, description } of fieldsOf(CombatantInput)) {
      if (['character', 'monster', ...omitted].includes(name)) continue;
      (required.includes(name) ? Required : Optional)(valueType, description)(Input.prototype as object, name);
    }
  };

export const NOT_ON_A_SHEET = ['hp', 'count', 'hidden'];

@CombatantFields(['id'], NOT_ON_A_SHEET)
class CharacterInput {
  @Required(fixedHitPoints, 'Hit points now; also maxHp, unless that is given.') hp!: number;
}

@CombatantFields(['id', 'hp'], [])
export class MonsterInput {}

export type NewCharacter = Omit<CharacterSheet, 'maxHp'> & { readonly hp: number; readonly maxHp?: number };

const newCharacters = is.listOf(is.object(CharacterInput), { most: LIMITS.combatants, limitOf: 'characters' });
const monsters = is.listOf(is.object(MonsterInput), { most: LIMITS.combatants, limitOf: 'monsters' });

class HouseRulesInput {
  @Optional(is.byId(is.setting, 50), "The ruleset's options for its fights.") options?: Record<string, unknown>;
  @Optional(is.oneOf(['server', 'table']), 'Who rolls in its fights; the server by default.') dice?: DiceMode;
  @Optional(is.oneOf(ARMOUR_SCALES), 'The armour scale in which its fights are told; ascending by default.')
  armour?: ArmourScale;
  @Optional(is.whole(-1000, 0), 'A character who ends a fight with this many hp or fewer is dead; 0 by default.')
  deathAt?: number;
}

export class SettingsInput extends HouseRulesInput {
  @Optional(is.line, 'What the campaign is called.') name?: string;
  @Optional(is.id, 'The ruleset of its fights, unless they name another.') ruleset?: string;
}

export class CampaignInput extends HouseRulesInput {
  @Required(is.line, 'What the campaign is called.') name!: string;
  @Required(is.id, 'The ruleset of its fights, unless they name another.') ruleset!: string;
  @Optional(newCharacters, 'The roster.') characters?: NewCharacter[];
  @Optional(monsters, 'The monsters that its fights can name.') bestiary?: CombatantSpec[];
}

export class CampaignPageInput {
  @Optional(is.whole(1, 100), 'How many to give; 20 by default.') limit?: number;
  @Optional(is.id, 'From the page before.') cursor?: string;
}

class CommandInput {
  @Required(is.id, 'Which command this is.') type!: string;
  @Optional(is.text, 'Anything worth remembering. The chronicle shows it.') note?: string;
}

class EnrolInput extends CommandInput {
  @Required(newCharacters, 'Each as a fight takes a combatant, with a number for hp.') characters!: NewCharacter[];
}

class OneCharacterInput extends CommandInput {
  @Required(is.id, 'The id on the roster.') character!: string;
}

@CombatantFields([], ['id', ...NOT_ON_A_SHEET])
class CharacterChanges {
  @Optional(is.whole(), 'Hit points now.') hp?: number;
  @Optional(is.byId(is.whole(0), LIMITS.carried), 'The slots left, by spell.') slots?: Record<string, number>;
}

class EditInput extends OneCharacterInput {
  @Required(is.object(CharacterChanges), 'The fields that change.') changes!: CharacterChanges & Partial<NewCharacter>;
}

class LevelInput extends OneCharacterInput {
  @Required(is.number(0), 'The new level.') level!: number;
  @Optional(is.whole(1), 'The new maxHp. Hit points rise by as much as it does.') maxHp?: number;
  @Optional(is.whole(), 'The new attackBonus.') attackBonus?: number;
  @Optional(is.whole(), 'Or the new thac0.') thac0?: number;
}

class RestInput extends CommandInput {
  @Optional(is.ids, 'Who rests; by default all who are alive, not retired and in no fight.') characters?: string[];
  @Optional(is.whole(0), 'How many hit points each regains; all by default.') hp?: number;
}

class RaiseInput extends OneCharacterInput {
  @Optional(is.whole(1), 'The hit points that they come back with; by default those they had, and at least 1.')
  hp?: number;
}

class AddMonstersInput extends CommandInput {
  @Required(monsters, 'Each takes the place of any with its id.') monsters!: CombatantSpec[];
}

class RemoveMonsterInput extends CommandInput {
  @Required(is.id, 'The id in the bestiary.') monster!: string;
}

class DiscrepancyInput extends CommandInput {
  @Required(is.id, 'The fight that was corrected.') combat!: string;
  @Optional(is.whole(0), "The discrepancy's seq. If the fight was corrected again since, this is refused.")
  seq?: number;
  @Optional(is.ids, 'For whom; by default all that it names.') characters?: string[];
}

class ChronicleNoteInput {
  @Required(is.id, 'Which command this is.') type!: string;
  @Required(is.text, 'What the chronicle should say.') note!: string;
}

const aldo = { character: 'aldo' };
const fight = { combat: '0f3k9x2m7qab' };

export const CAMPAIGN_FORMS = {
  enrol: defineCommand(EnrolInput, 'Put characters on the roster.', { characters: [{ id: 'wren', hp: 5, ac: 12 }] }),
  edit: defineCommand(EditInput, "Change a character's sheet, hit points or slots.", { ...aldo, changes: { ac: 16 } }),
  level: defineCommand(LevelInput, "Change a character's level.", { ...aldo, level: 3, maxHp: 17 }),
  rest: defineCommand(RestInput, 'Regain hit points, and all slots.', { hp: 2, note: 'A night at the inn.' }),
  kill: defineCommand(OneCharacterInput, 'Record a death outside any fight.', aldo),
  raise: defineCommand(RaiseInput, 'Bring back the dead, or rule that they never died.', aldo),
  retire: defineCommand(OneCharacterInput, 'Keep a character out of further fights.', aldo),
  recall: defineCommand(OneCharacterInput, 'Bring a character out of retirement.', aldo),
  addMonsters: defineCommand(AddMonstersInput, 'Add to the bestiary.', {
    monsters: [{ id: 'wolf', hp: '2d8', ac: 12 }],
  }),
  removeMonster: defineCommand(RemoveMonsterInput, 'Take a monster out of the bestiary.', { monster: 'wolf' }),
  acceptDiscrepancy: defineCommand(DiscrepancyInput, "Carry a fight's corrected outcome to the roster.", fight),
  dismissDiscrepancy: defineCommand(DiscrepancyInput, 'Leave the roster as it is.', fight),
  chronicle: defineCommand(ChronicleNoteInput, 'Write a line in the chronicle.', {
    note: 'The party reaches Greywater.',
  }),
} satisfies Record<string, CommandDefinition>;

export type CampaignCommandType = keyof typeof CAMPAIGN_FORMS;

export type CampaignCommandOf<T extends CampaignCommandType> = InstanceType<(typeof CAMPAIGN_FORMS)[T]['Input']>;

export type CampaignCommand = { [T in CampaignCommandType]: CampaignCommandOf<T> & { type: T } }[CampaignCommandType];

const command = commandUnion('CampaignCommand', CAMPAIGN_FORMS);
const list = is.listOf(command, { least: 1, most: LIMITS.commandsPerRequest, limitOf: 'commands' });

export const campaignCommands = is.either(isArray, list, command, `${command.expected}, or a list of those`);

/** Reads one command as one, and a list as a list. */
export const readCampaignCommands = (typed: unknown): CampaignCommand | CampaignCommand[] =>
  readAs(campaignCommands, typed);

import { isArray } from 'class-validator';
import { type Command, type Correction, type DisputeCommand, type GivenCommand, LIMITS } from '#engine';
import { type CommandDefinition, commandUnion, defineCommand } from '../validation/command-union.js';
import { Optional, Required } from '../validation/input-class.js';
import { isRecord, readAs, type ValueType } from '../validation/value-type.js';
import { BaseCommandInput } from './base-command-input.js';
import { PLAY_COMMANDS } from './play-commands.js';
import * as is from '../validation/is.js';

const playCommand = commandUnion('PlayCommand', PLAY_COMMANDS);

/** Any command. An amendment may hold another correction, so this type refers to one that is defined below. */
const replacement: ValueType = {
  schema: { $ref: '#/components/schemas/Replacement' },
  expected: playCommand.expected,
  normalize: (value, at) => playOrCorrection.normalize(value, at),
  accepts: isRecord,
};

const entryList = is.listOf(is.whole(0), { most: LIMITS.entries });

const droppable = is.either(isArray, entryList, is.flag, 'true, false, or a list of entries');

class UndoInput extends BaseCommandInput {
  @Optional(is.text, 'Why, for the replay to show.') reason?: string;
  @Optional(droppable, 'Go ahead although later entries are dropped: any, or only these.') drop?: Correction['drop'];
}

class SeqInput extends UndoInput {
  @Required(is.whole(0), 'The entry that is corrected.') seq!: number;
}

class RetractInput extends SeqInput {
  @Optional(is.flag, 'Take back every later entry with it.') onward?: boolean;
}

class AmendInput extends SeqInput {
  @Required(replacement, 'What the entry should have been.') command!: Command | Correction;
}

class InsertInput extends UndoInput {
  @Required(is.whole(0), 'The entry after which it goes.') seq!: number;
  @Required(playCommand, 'What was left out.') command!: Command;
}

const CORRECTION_COMMANDS: Record<Correction['type'], CommandDefinition> = {
  undo: defineCommand(UndoInput, 'Retract the last entry in force.', { reason: 'Wrong target.' }),
  retract: defineCommand(RetractInput, 'Take back an earlier entry.', { seq: 3, reason: 'He had no arrows left.' }),
  amend: defineCommand(AmendInput, 'Replace an earlier entry.', {
    seq: 3,
    command: { type: 'shoot', actor: 'goblin-1', target: 'mira', dice: { attack: 17, damage: 2 } },
    reason: 'That 7 was a 17.',
  }),
  insert: defineCommand(InsertInput, 'Put in a command that was left out.', {
    seq: 2,
    command: { type: 'heal', targets: 'aldo', amount: 2 },
    reason: 'The potion was forgotten.',
  }),
};

class DisputeInput {
  @Required(is.id, 'Which command this is.') type!: string;
  @Required(is.whole(0), 'For dispute, the entry that is disputed. For letStand, the dispute.') seq!: number;
  @Optional(is.text, 'Why, for the replay to show.') reason?: string;
}

const DISPUTE_COMMANDS: Record<DisputeCommand['type'], CommandDefinition> = {
  dispute: defineCommand(DisputeInput, 'Dispute an entry.', { seq: 3, reason: 'My shield was up.' }),
  letStand: defineCommand(DisputeInput, 'Answer a dispute by letting its entry stand.', {
    seq: 4,
    reason: 'It was slung.',
  }),
};

export const COMMAND_DEFINITIONS: Readonly<Record<string, CommandDefinition>> = {
  ...PLAY_COMMANDS,
  ...CORRECTION_COMMANDS,
  ...DISPUTE_COMMANDS,
};

const playOrCorrection = commandUnion('Replacement', { ...PLAY_COMMANDS, ...CORRECTION_COMMANDS });

const command = commandUnion('Command', COMMAND_DEFINITIONS);

export const commandList = (least: number): ValueType =>
  is.listOf(command, { least, most: LIMITS.commandsPerRequest, limitOf: 'commands' });

export const oneOrMoreCommands = is.either(isArray, commandList(1), command, `${command.expected}, or a list of those`);

/** Reads one command as one, and a list as a list. */
export const readOneOrMore = (typed: unknown): GivenCommand | GivenCommand[] => readAs(oneOrMoreCommands, typed);

/** Reads one command or a list, as a list. */
export const readCommands = (typed: unknown): GivenCommand[] => [readOneOrMore(typed)].flat();

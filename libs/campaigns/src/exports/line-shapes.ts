import { isISO8601 } from 'class-validator';
import { isEqual } from 'es-toolkit';
import { LIMITS } from '#engine';
import { type InputClass, is, isRecord, readInput, type ValueType } from '#input';
import { CombatantFields, MonsterInput, NOT_ON_A_SHEET, SettingsInput } from '../commands/campaign-input.js';
import { CAMPAIGN_FORMAT, type CampaignEntry, CARRY_TYPES, CHANGE_TYPES, REPORT_TYPES } from '../state/events.js';
import { isCount as count, isLogId as combat, listOf, maybe, shaped, type Test } from './shape-tests.js';

// The shapes that imported lines must have. A line's hash shows only that it was not damaged on the way.

const accepted =
  (shape: ValueType): Test =>
  (value) =>
    shape.accepts(value);

/** Accepts a value that has all of `required`, and that the input class reads without changing it. */
const readsAs =
  (Input: InputClass, ...required: string[]): Test =>
  (value) => {
    try {
      return isRecord(value) && required.every((field) => field in value) && isEqual(readInput(Input, value), value);
    } catch {
      return false;
    }
  };

@CombatantFields(['id', 'maxHp'], NOT_ON_A_SHEET)
class SheetInput {}

const [id, text, flag] = [is.id, is.text, is.flag].map(accepted) as [Test, Test, Test];
const whole: Test = Number.isSafeInteger;
const time: Test = (value) => isISO8601(value);
const spent: Test = (value) => isRecord(value) && Object.values(value).every(count);
const vigour = shaped({ hp: whole, spent, dead: flag });
const stakes = listOf(shaped({ character: id, hp: whole, maxHp: whole }));
const signature = maybe(shaped({ key: text, digest: text }));
const settings = readsAs(SettingsInput, 'name', 'ruleset', 'options', 'dice', 'deathAt');

const change = shaped({
  character: id,
  sheet: maybe(readsAs(SheetInput)),
  hp: maybe(whole),
  gain: maybe(whole),
  spent: maybe(spent),
  dead: maybe(flag),
  retired: maybe(flag),
});

const report = shaped({
  combat,
  name: text,
  seq: count,
  ended: flag,
  archived: flag,
  rounds: count,
  winner: maybe(id),
  characters: listOf(shaped({ character: id, hp: whole, spent })),
  allSeen: maybe((value) => value === true),
  stakes: maybe(stakes),
});

const request = shaped({ first: count, at: time, by: isRecord, commands: listOf(isRecord), signature });

const DATA = new Map<unknown, Test>([
  ...CHANGE_TYPES.map((type) => [type, change] as const),
  ...REPORT_TYPES.map((type) => [type, report] as const),
  ...CARRY_TYPES.map(
    (type) => [type, shaped({ combat, character: id, outcome: vigour, vigour: maybe(vigour) })] as const,
  ),
  ['CampaignFounded', settings],
  ['SettingsChanged', settings],
  ['MonsterAdded', readsAs(MonsterInput)],
  ['MonsterRemoved', shaped({ id })],
  ['ChronicleWritten', shaped({ note: text, character: maybe(id) })],
  ['CharactersReserved', shaped({ combat, stakes, request })],
  ['FightAbandoned', shaped({ combat })],
]);

const event: Test = (value) => isRecord(value) && (DATA.get(value.type)?.(value.data) ?? false);

const entry = shaped({
  format: (value) => value === CAMPAIGN_FORMAT,
  campaign: combat,
  seq: count,
  at: time,
  prev: (value) => value === null || text(value),
  request: signature,
  events: listOf(event, 1),
});

export const isCampaignEntry = (value: unknown): value is CampaignEntry => entry(value);

/** The first line of an export: how many of the lines that follow are the campaign's, and how many each combat's. */
export interface ExportContents {
  readonly format: number;
  readonly campaign: string;
  readonly entries: number;
  readonly combats: readonly { readonly id: string; readonly entries: number }[];
}

const length: Test = (value) => count(value) && value !== 0;

export const isExportContents = (value: unknown): value is ExportContents =>
  shaped({
    format: (format) => format === CAMPAIGN_FORMAT,
    campaign: combat,
    entries: length,
    combats: listOf(shaped({ id: combat, entries: (n) => length(n) && (n as number) <= LIMITS.entries + 1 })),
  })(value);

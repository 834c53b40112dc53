import { isEqual } from 'es-toolkit';
import { isISO8601 } from 'class-validator';
import { FORMAT, isCount as count, isLogId as combat, listOf, maybe, shaped, type Test } from '#combats';
import { LIMITS } from '#engine';
import { type InputClass, is, isRecord, readInput, type ValueType } from '#input';
import { type CampaignEntry, CARRYINGS, CHANGES, REPORTS } from './events.js';
import { SettingsInput } from './input.js';
import { CombatantFields, MonsterInput, NOT_ON_A_SHEET } from './sheets.js';

/** What an imported entry must look like. Its hash shows only that it was not damaged on the way. */

const accepted =
  (shape: ValueType): Test =>
  (value) =>
    shape.accepts(value);

/** As an input class gives it back, with all of `required`. */
const read =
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
const settings = read(SettingsInput, 'name', 'ruleset', 'options', 'dice', 'deathAt');

const change = shaped({
  character: id,
  sheet: maybe(read(SheetInput)),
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
  ...CHANGES.map((type) => [type, change] as const),
  ...REPORTS.map((type) => [type, report] as const),
  ...CARRYINGS.map(
    (type) => [type, shaped({ combat, character: id, outcome: vigour, vigour: maybe(vigour) })] as const,
  ),
  ['CampaignFounded', settings],
  ['SettingsChanged', settings],
  ['MonsterAdded', read(MonsterInput)],
  ['MonsterRemoved', shaped({ id })],
  ['ChronicleWritten', shaped({ note: text, character: maybe(id) })],
  ['CharactersReserved', shaped({ combat, stakes, request })],
  ['FightAbandoned', shaped({ combat })],
]);

const event: Test = (value) => isRecord(value) && (DATA.get(value.type)?.(value.data) ?? false);

const entry = shaped({
  format: (value) => value === FORMAT,
  campaign: combat,
  seq: count,
  at: time,
  prev: (value) => value === null || text(value),
  request: signature,
  events: listOf(event, 1),
});

export const isCampaignEntry = (value: unknown): value is CampaignEntry => entry(value);

/** The first line of an export: how many of the lines that follow are the campaign's, and how many each combat's. */
export interface Contents {
  readonly format: number;
  readonly campaign: string;
  readonly entries: number;
  readonly combats: readonly { readonly id: string; readonly entries: number }[];
}

const length: Test = (value) => count(value) && value !== 0;

export const isContents = (value: unknown): value is Contents =>
  shaped({
    format: (format) => format === FORMAT,
    campaign: combat,
    entries: length,
    combats: listOf(shaped({ id: combat, entries: (n) => length(n) && (n as number) <= LIMITS.entries + 1 })),
  })(value);

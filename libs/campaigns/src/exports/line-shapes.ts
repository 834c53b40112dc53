import { isISO8601 } from 'class-validator';
import { attempt, isEqual } from 'es-toolkit';
import * as z from 'zod';
import { LIMITS, rollSchema } from '#engine';
import { type InputClass, isRecord, readInput } from '#input';
import { EncounterInput } from '../commands/campaign-commands.js';
import { MonsterInput, SettingsInput, SheetInput } from '../commands/campaign-input.js';
import { CAMPAIGN_FORMAT, type CampaignEntry, CARRY_TYPES, CHANGE_TYPES, REPORT_TYPES } from '../state/events.js';
import {
  conditions,
  count,
  counts,
  id,
  logId,
  outcomeSchema,
  reportSchema,
  shareSchema,
  spoilsSchema,
  stakeSchema,
  statusSchema,
  text,
} from '../state/schemas.js';

// The shapes that imported lines must have. A line's hash shows only that it was not damaged on the way.

/** Accepts a value that has all of `required`, and that the input class reads without changing it. */
const readsAs = (Input: InputClass, ...required: string[]): z.ZodType =>
  z.custom((value) => {
    if (!isRecord(value) || !required.every((field) => field in value)) return false;
    const [, read] = attempt(() => readInput(Input, value, { isStored: true }));
    return isEqual(read, value);
  });

const time = z.string().refine((value) => isISO8601(value));
const signature = z.strictObject({ key: text, digest: text }).optional();
const anyObject = z.custom(isRecord);
const request = z.strictObject({ first: count, at: time, by: anyObject, commands: z.array(anyObject), signature });
const part = z.strictObject({ combat: logId, character: id });
const carry = part.extend({ outcome: outcomeSchema, vigour: statusSchema.partial().optional() });

const change = statusSchema
  .extend({ sheet: readsAs(SheetInput), gain: z.int(), retired: z.boolean(), roll: rollSchema, by: id, with: text })
  .extend({ slots: counts, cast: id, afflicted: conditions, cured: z.array(id), xpGain: z.int(), coinGain: z.int() })
  .partial()
  .extend({ character: id });

const eventOf = (types: readonly string[], data: z.ZodType): z.ZodObject => z.object({ type: z.literal(types), data });

const event = z.discriminatedUnion('type', [
  eventOf(CHANGE_TYPES, change),
  eventOf(REPORT_TYPES, reportSchema),
  eventOf(CARRY_TYPES, carry),
  eventOf(
    ['CampaignFounded', 'SettingsChanged'],
    readsAs(SettingsInput, 'name', 'ruleset', 'options', 'dice', 'deathAt'),
  ),
  eventOf(['SpoilsDealt'], spoilsSchema),
  eventOf(['ShareReceived'], part.extend({ share: shareSchema, totals: shareSchema })),
  eventOf(['ConditionsKept'], part.extend({ kept: conditions, conditions })),
  eventOf(['OutcomeRestated'], part.extend({ outcome: outcomeSchema })),
  eventOf(['RestSkipped'], part),
  eventOf(['EncounterPrepared'], readsAs(EncounterInput)),
  eventOf(['EncounterRemoved'], z.strictObject({ name: text })),
  eventOf(['MonsterAdded'], readsAs(MonsterInput)),
  eventOf(['MonsterRemoved'], z.strictObject({ id })),
  eventOf(['ChronicleWritten'], z.strictObject({ note: text, character: id.optional() })),
  eventOf(['CharactersReserved'], z.strictObject({ combat: logId, stakes: z.array(stakeSchema), request })),
  eventOf(['FightAbandoned'], z.strictObject({ combat: logId })),
]);

const header = z.strictObject({ format: z.int().min(1).max(CAMPAIGN_FORMAT), campaign: logId });

const entry = header.extend({
  seq: count,
  at: time,
  prev: text.nullable(),
  request: signature,
  events: z.array(event).min(1),
});

export const isCampaignEntry = (value: unknown): value is CampaignEntry => entry.safeParse(value).success;

const length = z.int().positive();

const contents = header.extend({
  entries: length,
  combats: z.array(z.strictObject({ id: logId, entries: length.max(LIMITS.entries + 1) })),
});

/** The first line of an export: how many of the lines that follow are the campaign's, and how many each combat's. */
export type ExportContents = z.infer<typeof contents>;

export const isExportContents = (value: unknown): value is ExportContents => contents.safeParse(value).success;

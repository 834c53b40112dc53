import * as z from 'zod';
import { isId, type RequestSignature } from '#combats';
import type { ArmourScale, Author, CombatantSpec, DiceMode, Entry } from '#engine';
import type { EntryEnvelope } from '#event-store';
import { is, isRecord } from '#input';

/** The format of a campaign's entries, of the list of campaigns and of an export's header. */
export const CAMPAIGN_FORMAT = 1;

export const count = z.int().nonnegative();
export const logId = z.string().refine(isId);
export const id = z.custom<string>((value) => is.id.accepts(value));
export const text = z.custom<string>((value) => is.text.accepts(value));
const spent = z.custom<Readonly<Record<string, number>>>(
  (value) => isRecord(value) && Object.values(value).every((used) => count.safeParse(used).success),
);

/** What stays the same about a character from one fight to the next. Its spells have their full slots. */
export type CharacterSheet = Omit<CombatantSpec, 'hp' | 'count' | 'hidden' | 'character'> & { readonly maxHp: number };

export interface Settings {
  readonly name: string;
  readonly ruleset: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly dice: DiceMode;
  /** The armour scale that the table reads; ascending if absent. */
  readonly armour?: ArmourScale;
  /** A character who ends a fight with this many hit points or fewer is dead. */
  readonly deathAt: number;
}

export const statusSchema = z.strictObject({ hp: z.int(), spent, dead: z.boolean() });

/** What a fight can change about a character. `spent` counts the used slots, by spell. */
export type CharacterStatus = Readonly<z.infer<typeof statusSchema>>;

/** `hp` and `spent` are set outright; `gain` is added to the hit points. */
export interface CharacterChange extends Partial<CharacterStatus> {
  readonly character: string;
  readonly sheet?: CharacterSheet;
  readonly gain?: number;
  readonly retired?: boolean;
}

export const stakeSchema = z.strictObject({ character: id, hp: z.int(), maxHp: z.int() });

/** The hit points with which a character entered a fight. */
export type Stake = Readonly<z.infer<typeof stakeSchema>>;

/** A request to a combat that is decided but perhaps not stored. Deciding it again gives the same entries. */
export interface PendingRequest {
  /** The seq of its first entry. */
  readonly first: number;
  readonly at: string;
  readonly by: Author;
  readonly commands: readonly Entry['command'][];
  readonly signature?: RequestSignature;
}

export const reportSchema = z.strictObject({
  combat: logId,
  name: text,
  seq: count,
  ended: z.boolean(),
  archived: z.boolean(),
  rounds: count,
  winner: id.optional(),
  characters: z.array(z.strictObject({ character: id, hp: z.int(), spent })).readonly(),
  /** Nobody in the fight is hidden, so a player may be told all of this. */
  allSeen: z.literal(true).optional(),
  /** The stakes of characters whom a correction added to the fight, or whose earlier `join` it restored. */
  stakes: z.array(stakeSchema).readonly().optional(),
});

/** A fight as the campaign last saw it. A character's `spent` counts this fight's slots alone. */
export type FightReport = Readonly<z.infer<typeof reportSchema>>;

/** `outcome` is what the fight did to the character. `vigour` is their new status, absent after a dismissal. */
export interface CarriedOutcome {
  readonly combat: string;
  readonly character: string;
  readonly outcome: CharacterStatus;
  readonly vigour?: CharacterStatus;
}

export const CHANGE_TYPES = [
  'CharacterEnrolled',
  'CharacterEdited',
  'LevelChanged',
  'CharacterRested',
  'CharacterKilled',
  'CharacterRaised',
  'CharacterRetired',
  'CharacterRecalled',
] as const;

export const REPORT_TYPES = [
  'FightOpened',
  'FightUpdated',
  'FightSettled',
  'FightReopened',
  'FightCorrected',
  'FightArchived',
  'FightRestored',
] as const;

export const CARRY_TYPES = ['OutcomeCarried', 'DiscrepancyAccepted', 'DiscrepancyDismissed'] as const;

interface EventOf<Type extends string, Data> {
  readonly type: Type;
  readonly data: Data;
}

export type ChangeEvent = EventOf<(typeof CHANGE_TYPES)[number], CharacterChange>;
export type ReportEvent = EventOf<(typeof REPORT_TYPES)[number], FightReport>;
export type CarryEvent = EventOf<(typeof CARRY_TYPES)[number], CarriedOutcome>;

export type CampaignEvent =
  | ChangeEvent
  | ReportEvent
  | CarryEvent
  | EventOf<'CampaignFounded' | 'SettingsChanged', Settings>
  | EventOf<'MonsterAdded', CombatantSpec>
  | EventOf<'MonsterRemoved', { readonly id: string }>
  | EventOf<'ChronicleWritten', { readonly note: string; readonly character?: string }>
  | EventOf<
      'CharactersReserved',
      { readonly combat: string; readonly stakes: readonly Stake[]; readonly request: PendingRequest }
    >
  | EventOf<'FightAbandoned', { readonly combat: string }>;

const oneOf =
  <E extends CampaignEvent>(types: readonly E['type'][]) =>
  (event: CampaignEvent): event is E =>
    types.includes(event.type);

export const isChange = oneOf<ChangeEvent>(CHANGE_TYPES);
export const isReport = oneOf<ReportEvent>(REPORT_TYPES);
export const isCarry = oneOf<CarryEvent>(CARRY_TYPES);

/** One entry of the stream `campaign-<id>`: the events of one request, or of one report from a fight. */
export interface CampaignEntry extends EntryEnvelope {
  readonly campaign: string;
  readonly at: string;
  readonly prev: string | null;
  readonly request?: RequestSignature;
  readonly events: readonly CampaignEvent[];
}

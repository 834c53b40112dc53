import type { Author, CombatantSpec, Entry } from '#engine';
import type { CharacterSheet, Settings } from './sheets.js';

/** How a character fares. `spent` counts the slots that are gone, by spell. */
export interface CharacterStatus {
  readonly hp: number;
  readonly spent: Readonly<Record<string, number>>;
  readonly dead: boolean;
}

/** `hp` and `spent` are set outright; `gain` is added to the hit points. */
export interface Change extends Partial<CharacterStatus> {
  readonly character: string;
  readonly sheet?: CharacterSheet;
  readonly gain?: number;
  readonly retired?: boolean;
}

/** What a character took into a fight. */
export interface Stake {
  readonly character: string;
  readonly hp: number;
  readonly maxHp: number;
}

/** A request to a combat that is decided but perhaps not stored. Deciding it again gives the same entries. */
export interface Promised {
  /** The seq of its first entry. */
  readonly first: number;
  readonly at: string;
  readonly by: Author;
  readonly commands: readonly Entry['command'][];
  readonly signature?: { readonly key: string; readonly digest: string };
}

/** A fight as the campaign last saw it. A character's `spent` counts this fight's slots alone. */
export interface Report {
  readonly combat: string;
  readonly name: string;
  readonly seq: number;
  readonly ended: boolean;
  readonly archived: boolean;
  readonly rounds: number;
  readonly winner?: string;
  readonly characters: readonly (Pick<CharacterStatus, 'hp' | 'spent'> & { readonly character: string })[];
  /** Nobody in it is hidden, so a player may be told all of this. */
  readonly allSeen?: true;
  /** Of those whom a correction put into it, or put back as they first came. */
  readonly stakes?: readonly Stake[];
}

/** The roster takes `outcome` as what the fight did to the character, who is then as `vigour` says. */
export interface Carried {
  readonly combat: string;
  readonly character: string;
  readonly outcome: CharacterStatus;
  readonly vigour?: CharacterStatus;
}

export const CHANGES = [
  'CharacterEnrolled',
  'CharacterEdited',
  'LevelChanged',
  'CharacterRested',
  'CharacterKilled',
  'CharacterRaised',
  'CharacterRetired',
  'CharacterRecalled',
] as const;

export const REPORTS = [
  'FightOpened',
  'FightUpdated',
  'FightSettled',
  'FightReopened',
  'FightCorrected',
  'FightArchived',
  'FightRestored',
] as const;

export const CARRYINGS = ['OutcomeCarried', 'DiscrepancyAccepted', 'DiscrepancyDismissed'] as const;

interface Of<Type extends string, Data> {
  readonly type: Type;
  readonly data: Data;
}

export type ChangeEvent = Of<(typeof CHANGES)[number], Change>;
export type ReportEvent = Of<(typeof REPORTS)[number], Report>;
export type CarryEvent = Of<(typeof CARRYINGS)[number], Carried>;

export type CampaignEvent =
  | ChangeEvent
  | ReportEvent
  | CarryEvent
  | Of<'CampaignFounded' | 'SettingsChanged', Settings>
  | Of<'MonsterAdded', CombatantSpec>
  | Of<'MonsterRemoved', { readonly id: string }>
  | Of<'ChronicleWritten', { readonly note: string; readonly character?: string }>
  | Of<'CharactersReserved', { readonly combat: string; readonly stakes: readonly Stake[]; readonly request: Promised }>
  | Of<'FightAbandoned', { readonly combat: string }>;

const oneOf =
  <E extends CampaignEvent>(types: readonly E['type'][]) =>
  (event: CampaignEvent): event is E =>
    types.includes(event.type);

export const isChange = oneOf<ChangeEvent>(CHANGES);
export const isReport = oneOf<ReportEvent>(REPORTS);
export const isCarrying = oneOf<CarryEvent>(CARRYINGS);

/** One entry of the stream `campaign-<id>`: all that one request or one settlement came to. */
export interface CampaignEntry {
  readonly format: number;
  readonly campaign: string;
  readonly seq: number;
  readonly at: string;
  readonly prev: string | null;
  readonly request?: Promised['signature'];
  readonly events: readonly CampaignEvent[];
}

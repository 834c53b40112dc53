import { type Combatant, type CombatantSpec, normalizeId, suggestName } from '#engine';
import { invalid } from '#input';
import type { CharacterSheet, CharacterStatus, FightReport, PendingRequest, Settings, Stake } from './events.js';

export interface Character extends CharacterStatus {
  readonly sheet: CharacterSheet;
  readonly retired: boolean;
  /** The character's latest fight, unless anything else has changed their status since. */
  readonly lastFight?: string;
  readonly diedIn?: string;
  /** The campaign's `clock` when the hit points and the slots were last set outright, as by a rest. */
  readonly hpSetAt: number;
  readonly slotsSetAt: number;
}

/** A character's part in a fight. */
export interface Participant extends Stake {
  /** The campaign's `clock` when the character entered the fight. */
  readonly since: number;
  /** The outcome that the roster has taken from this fight so far. */
  readonly taken: CharacterStatus;
}

export interface CampaignFight {
  readonly id: string;
  readonly startedAt: string;
  readonly since: number;
  /** The campaign's setting when the fight began. */
  readonly deathAt: number;
  readonly participants: ReadonlyMap<string, Participant>;
  /** Every stake that was reserved, with the seq at which its request began. A correction may bring any back. */
  readonly reserved: readonly { readonly first: number; readonly stake: Stake }[];
  readonly report?: FightReport;
  readonly pendingRequest?: PendingRequest;
}

/** A campaign at one moment. Only its collections change in place, never what they hold. */
export interface Campaign {
  settings: Settings;
  foundedAt: string;
  /** The number of events so far, which orders what happened. */
  clock: number;
  /** By normalized id, as is the bestiary. */
  readonly roster: Map<string, Character>;
  readonly bestiary: Map<string, CombatantSpec>;
  /** The oldest first. */
  readonly fights: Map<string, CampaignFight>;
  /** The fights that are open, or have a pending request. */
  readonly unsettled: Set<string>;
}

export const blankCampaign = (): Campaign => ({
  settings: { name: '', ruleset: '', options: {}, dice: 'server', deathAt: 0 },
  foundedAt: '',
  clock: 0,
  roster: new Map(),
  bestiary: new Map(),
  fights: new Map(),
  unsettled: new Set(),
});

export const copyOf = (campaign: Campaign): Campaign => ({
  ...campaign,
  roster: new Map(campaign.roster),
  bestiary: new Map(campaign.bestiary),
  fights: new Map(campaign.fights),
  unsettled: new Set(campaign.unsettled),
});

export const nameOf = ({ sheet }: Character): string => sheet.name ?? sheet.id;

/** Looks up an id that a stored event gives. For an id that a user typed, see `characterNamed`. */
export function characterById({ roster }: Campaign, id: string): Character {
  const character = roster.get(normalizeId(id));
  if (!character) throw new Error(`${id} is not on the roster`);
  return character;
}

export function notOnRoster({ roster }: Campaign, typed: string): string {
  const ids = [...roster.values()].map(({ sheet }) => sheet.id);
  return `There is no character "${typed.slice(0, 80)}" on the roster. ${suggestName(typed, ids)}`;
}

export function characterNamed(campaign: Campaign, typed: string, path: string): Character {
  const character = campaign.roster.get(normalizeId(typed));
  if (character) return character;
  throw invalid(path, notOnRoster(campaign, typed));
}

export function monsterNamed({ bestiary }: Campaign, typed: string, path: string): CombatantSpec {
  const monster = bestiary.get(normalizeId(typed));
  if (monster) return monster;
  const ids = [...bestiary.values()].map(({ id }) => id);
  throw invalid(path, `There is no monster "${typed}" in the bestiary. ${suggestName(typed, ids)}`);
}

/** The fights that have been reported and are not archived, the oldest first. */
export const countedFights = ({ fights }: Campaign): (CampaignFight & { readonly report: FightReport })[] =>
  [...fights.values()].flatMap(({ report, ...fight }) => (report && !report.archived ? [{ ...fight, report }] : []));

export const isCounted = ({ fights }: Campaign, combat: string): boolean =>
  fights.get(combat)?.report?.archived === false;

/** The roster ids of those combatants who are characters. */
export const charactersAmong = (combatants: readonly Combatant[]): string[] =>
  combatants.flatMap(({ sheet }) => sheet.character ?? []);

export const takesPart = (report: FightReport, id: string): boolean =>
  report.characters.some(({ character }) => character === id);

/** The open fight that a character is in, not counting the combat `besides`. */
export function openFightOf({ fights, unsettled }: Campaign, id: string, besides?: string): FightReport | undefined {
  for (const combat of unsettled) {
    const report = fights.get(combat)?.report;
    if (combat !== besides && report && !report.ended && !report.archived && takesPart(report, id)) return report;
  }
  return undefined;
}

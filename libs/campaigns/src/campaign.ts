import { type CombatantSpec, normalizeId, suggestName } from '#engine';
import { invalid } from '#input';
import type { CharacterStatus, Promised, Report, Stake } from './events.js';
import type { CharacterSheet, Settings } from './sheets.js';

export interface Character extends CharacterStatus {
  readonly sheet: CharacterSheet;
  readonly retired: boolean;
  /** The fight that took them from the roster last, unless anything else has changed their vigour since. */
  readonly lastFight?: string;
  readonly diedIn?: string;
  /** When their hit points and their slots were last set outright, by the campaign's clock. */
  readonly hpSetAt: number;
  readonly slotsSetAt: number;
}

/** A character's part in a fight. */
export interface Part extends Stake {
  /** By the campaign's clock. */
  readonly since: number;
  /** The outcome that the roster has taken from this fight so far. */
  readonly taken: CharacterStatus;
}

export interface Engagement {
  readonly id: string;
  readonly startedAt: string;
  readonly since: number;
  /** As the campaign had it when the fight began. */
  readonly deathAt: number;
  readonly parts: ReadonlyMap<string, Part>;
  /** Every stake that was reserved, with the seq at which its request began. A correction may bring any back. */
  readonly reserved: readonly { readonly first: number; readonly stake: Stake }[];
  readonly report?: Report;
  readonly promised?: Promised;
}

/** A campaign at one moment. Only its collections change in place, never what they hold. */
export interface Campaign {
  settings: Settings;
  foundedAt: string;
  /** Counts its events. */
  clock: number;
  /** By folded id. */
  readonly roster: Map<string, Character>;
  readonly bestiary: Map<string, CombatantSpec>;
  /** The oldest first. */
  readonly fights: Map<string, Engagement>;
  /** The fights that are open, or have a promised request. */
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

/** Someone whom the campaign's own events name. */
export function member({ roster }: Campaign, id: string): Character {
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

/** The reports of the fights that count, the oldest first. */
export const countedFights = ({ fights }: Campaign): (Engagement & { readonly report: Report })[] =>
  [...fights.values()].flatMap(({ report, ...fight }) => (report && !report.archived ? [{ ...fight, report }] : []));

export const takesPart = (report: Report, id: string): boolean =>
  report.characters.some(({ character }) => character === id);

/** The open fight that a character is in, `besides` that one. */
export function openFightOf({ fights, unsettled }: Campaign, id: string, besides?: string): Report | undefined {
  for (const combat of unsettled) {
    const report = fights.get(combat)?.report;
    if (combat !== besides && report && !report.ended && !report.archived && takesPart(report, id)) return report;
  }
  return undefined;
}

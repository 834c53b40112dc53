import type { Answer } from '#combats';
import type { CombatantSpec, DiceMode } from '#engine';

/** The answers of the campaign routes. */

export interface CampaignSummary {
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
  readonly foundedAt: string;
  /** How many are on the roster and not retired, and how many fights count. */
  readonly characters: number;
  readonly combats: number;
}

export interface CampaignList {
  /** The newest first. */
  readonly campaigns: readonly CampaignSummary[];
  readonly cursor: string | null;
}

export interface VigourView {
  readonly hp: number;
  /** The slots left, by spell. */
  readonly slots: Readonly<Record<string, number>>;
  readonly dead: boolean;
}

/** A character's sheet, whose `spells` have their full slots, and how the last fight or rest left them. */
export interface CharacterView extends Omit<CombatantSpec, 'hp' | 'count' | 'hidden' | 'character'>, VigourView {
  readonly name: string;
  readonly level: number;
  readonly maxHp: number;
  readonly retired: boolean;
  /** The open fight that they are in, and their hit points there. */
  readonly fight: { readonly id: string; readonly name: string; readonly hp: number } | null;
}

export interface FightSummary {
  readonly id: string;
  readonly name: string;
  readonly startedAt: string;
  readonly status: 'open' | 'ended';
  readonly rounds: number;
  readonly winner: string | null;
  readonly characters: readonly string[];
  /** For the referee: someone in it is hidden. */
  readonly hidden?: true;
}

/** A fight whose outcome is no longer the one that the roster took from it. */
export interface Discrepancy {
  readonly combat: string;
  readonly name: string;
  /** The fight's last entry. */
  readonly seq: number;
  readonly characters: readonly {
    readonly character: string;
    /** What is different, and what accepting it would do, in sentences. */
    readonly text: string;
    /** On the roster now, and if it is accepted. */
    readonly now: VigourView;
    readonly ifAccepted: VigourView;
    /** Their fights since, which stay as they are. */
    readonly laterFights: readonly string[];
  }[];
}

/** The answer to a request to a campaign's fight. */
export interface FightAnswer extends Answer {
  /** What a correction would mean for the roster, which has not changed. */
  readonly discrepancies?: readonly Discrepancy[];
}

export interface CampaignView {
  readonly id: string;
  readonly seq: number;
  readonly name: string;
  readonly ruleset: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly dice: DiceMode;
  /** A character who ends a fight with this many hit points or fewer is dead. */
  readonly deathAt: number;
  readonly foundedAt: string;
  readonly characters: readonly CharacterView[];
  readonly bestiary: readonly CombatantSpec[];
  /** The oldest first, without forks and archived fights. */
  readonly combats: readonly FightSummary[];
  readonly discrepancies: readonly Discrepancy[];
}

export interface Happening {
  readonly seq: number;
  readonly at: string;
  readonly type: string;
  readonly text: string;
  readonly character?: string;
  readonly combat?: string;
}

/** To founding a campaign, changing its settings and giving it commands. */
export interface CampaignAnswer extends CampaignView {
  readonly events: readonly Happening[];
  readonly dryRun?: true;
}

export interface Deeds {
  readonly damageDealt: number;
  readonly damageTaken: number;
  readonly foesFelled: number;
  readonly timesDown: number;
}

export interface CharacterHistory {
  readonly character: CharacterView;
  readonly totals: Deeds & { readonly fights: number };
  readonly fights: readonly (FightSummary & Deeds)[];
  /** All that changed their place on the roster, the oldest first. */
  readonly events: readonly Happening[];
}

export interface CampaignImported {
  readonly id: string;
  readonly name: string;
  readonly combats: number;
  /** How many entries, of the campaign and its combats, were new here. */
  readonly added: number;
}

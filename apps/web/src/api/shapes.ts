import type { StateView } from '#combats';
import type { CombatantView, Offer, TableDice } from '#engine';

export type { Answer, EventView, Explanation, Replay, ReplayEntry, RulesetView, Verdict } from '#combats';
export type { StatBlocks } from '#stat-blocks';
export type { CombatantSpec, DiceMode, Offer, OptionValue, Roll, Rule, TableDice, TableRoll } from '#engine';

/** Any command. The server checks its fields. */
export type Order = Offer['command'] & { readonly dice?: TableDice };

type Secret = 'hp' | 'maxHp' | 'ac' | 'level' | 'slots' | 'weapons';

/** A combatant as anyone sees it: a player gets an enemy's `health` in place of its numbers. */
export type Figure = Omit<CombatantView, Secret> & Partial<Pick<CombatantView, Secret>> & { readonly health?: string };

export interface Melee {
  readonly sides: readonly string[];
  readonly members: readonly string[];
  readonly initiative: string | null;
  readonly rounds: number | null;
  readonly pools: readonly (readonly string[])[] | null;
}

export interface State extends Omit<StateView, 'combatants'> {
  readonly combatants: readonly Figure[];
  readonly melees?: readonly Melee[];
}

/** A roll to ask for. With `of`, one for each of those combatants. */
export interface Need {
  readonly name: string;
  readonly dice: string;
  readonly keep?: string;
  readonly of?: readonly string[];
}

export interface Me {
  readonly role: 'referee' | 'player' | 'spectator';
  readonly name?: string | null;
  readonly combat?: string | null;
  readonly campaign?: string | null;
}

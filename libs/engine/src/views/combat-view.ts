import type { ArmourScale, Art, DiceMode } from '../commands/fight.js';
import { descendingFrom } from '../rules/attack-rule.js';
import type { OptionValue } from '../rules/option.js';
import type { Combatant, Declaration } from '../state/combat-state.js';
import { isHelpless } from '../state/combatant-status.js';
import type { Combat } from '../state/ruleset.js';
import { winnerOf } from '../state/winner.js';
import { type Offer, offers } from './offers.js';

export interface CombatantView {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly group?: string;
  readonly class?: string;
  readonly character?: string;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  /** Ascending, whatever scale the table reads. */
  readonly ac: number;
  /** These two are given where the table reads the descending scale. */
  readonly descendingAc?: number;
  readonly thac0?: number;
  readonly status: 'up' | 'down' | 'left';
  readonly hidden?: true;
  readonly helpless?: true;
  readonly weapons: readonly string[];
  readonly wielding: readonly string[];
  readonly slots: Readonly<Record<string, number>>;
  readonly inHand: readonly string[];
  readonly conditions: readonly string[];
  readonly declared?: Declaration;
  readonly arts?: readonly Art[];
  readonly segments?: number;
  /** What the ruleset has noted about the combatant this round, in a few words each. */
  readonly remarks?: readonly string[];
}

/** The state as users see it. A ruleset may add fields. */
export interface CombatView {
  readonly name: string;
  readonly ruleset: string;
  readonly dice: DiceMode;
  readonly armour: ArmourScale;
  readonly options: Readonly<Record<string, OptionValue>>;
  readonly status: 'open' | 'ended';
  readonly round: number;
  readonly phase: string;
  readonly simultaneous: boolean;
  readonly next: readonly string[];
  readonly winner: string | null;
  readonly meleeRound?: number;
  readonly rotation?: number;
  readonly sides: readonly string[];
  readonly initiative: readonly { readonly who: string; readonly total: number }[];
  readonly combatants: readonly CombatantView[];
  readonly offers: readonly Offer[];
}

function viewCombatant(combat: Combat, one: Combatant): CombatantView {
  const { id, side, hp, sheet, wielding, inHand, declared } = one;
  const base = descendingFrom(combat);
  const { segments, remarks } = combat.ruleset.viewCombatant?.(combat, one) ?? {};
  return {
    id,
    name: sheet.name,
    side,
    group: sheet.group,
    class: sheet.class,
    character: sheet.character,
    level: sheet.level,
    hp,
    maxHp: sheet.maxHp,
    ac: sheet.ac,
    descendingAc: base === undefined ? undefined : base - sheet.ac,
    thac0: base === undefined ? undefined : base - sheet.attackBonus,
    status: one.left ? 'left' : hp > 0 ? 'up' : 'down',
    hidden: one.hidden || undefined,
    helpless: isHelpless(one) || undefined,
    weapons: one.weapons.map((weapon) => weapon.id),
    wielding,
    slots: one.slots.size > 0 ? Object.fromEntries(one.slots) : {},
    inHand,
    conditions: one.conditions.map(({ name }) => name),
    declared: declared ? withoutSeq(declared) : undefined,
    arts: sheet.arts,
    segments,
    remarks,
  };
}

function withoutSeq({ action, spell, weapon, weapons, art, targets }: Declaration): Declaration {
  return { action, spell, weapon, weapons, art, targets };
}

export function viewOf(combat: Combat): CombatView {
  const { name, ruleset, dice, armour, options, round, step, sides } = combat;
  return {
    name,
    ruleset: ruleset.id,
    dice,
    armour,
    options,
    status: combat.ended ? 'ended' : 'open',
    round,
    phase: step.phase,
    simultaneous: step.simultaneous,
    next: step.next,
    winner: winnerOf(combat),
    ...ruleset.view?.(combat),
    sides,
    initiative: [...(combat.initiative?.totals ?? [])].map(([who, total]) => ({ who, total })),
    combatants: combat.combatants.map((one) => viewCombatant(combat, one)),
    offers: offers(combat),
  };
}

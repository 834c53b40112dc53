import type { Art, Breath, DiceMode, WeaponSpec } from './fight.js';
import type { OptionValue } from './rule.js';
import type { Ruleset } from './ruleset.js';

/** What a ruleset keeps of its own: `marks` on each combatant, and a `slate` for the round. */
export interface RulesetState {
  readonly marks: object;
  readonly slate: object;
}

export type Weapon = WeaponSpec & Required<Pick<WeaponSpec, 'kind' | 'size'>>;

export interface Spell {
  readonly id: string;
  readonly tier: number;
  readonly slots: number;
  readonly damage?: string;
  readonly heal?: string;
}

/** What a combatant entered the fight with. It never changes. */
export interface Sheet {
  readonly name: string;
  readonly group?: string;
  readonly class?: string;
  readonly level: number;
  readonly maxHp: number;
  readonly ac: number;
  readonly attackBonus: number;
  readonly damageBonus: number;
  readonly weapons: readonly Weapon[];
  readonly spells: readonly Spell[];
  readonly wisdom?: number;
  readonly arts?: readonly Art[];
  readonly initiativeBonus?: number;
  readonly battleCry?: number;
  readonly breath?: Breath;
  readonly character?: string;
}

export interface Condition {
  readonly name: string;
  /** The round with which it ends. */
  readonly until: number | null;
  readonly helpless: boolean;
  readonly seq: number;
}

export interface Declaration {
  readonly action: string;
  readonly spell?: string;
  readonly targets?: readonly string[];
  readonly weapon?: string;
  readonly weapons?: readonly string[];
  readonly art?: string;
}

export interface Combatant<S extends RulesetState = RulesetState> {
  readonly id: string;
  /** Its place in `combatants`. */
  readonly index: number;
  readonly sheet: Sheet;
  readonly side: string;
  readonly hp: number;
  readonly left: boolean;
  readonly hidden: boolean;
  /** It switched sides this round. */
  readonly turned: boolean;
  /** What it still carries, in hand or not. */
  readonly weapons: readonly Weapon[];
  readonly wielding: readonly string[];
  readonly slots: ReadonlyMap<string, number>;
  readonly inHand: readonly string[];
  readonly conditions: readonly Condition[];
  readonly declared: (Declaration & { readonly seq: number }) | null;
  /** The entries of its latest wounds. */
  readonly wounds: readonly number[];
  readonly marks: S['marks'];
}

export interface Step<S extends RulesetState = RulesetState> {
  readonly phase: string;
  /** Rises through the round. Steps that only the initiative puts in order share one place. */
  readonly place: number;
  /** The melee round or the rotation. */
  readonly beat: number | null;
  /** The initiative count. */
  readonly count: number | null;
  /** Whose step it is; empty if it is everybody's. */
  readonly seats: readonly string[];
  readonly simultaneous: boolean;
  readonly next: readonly string[];
  readonly passed: readonly string[];
  /** Everyone as they stood when the step opened, or when they joined it. */
  readonly opened: readonly Combatant<S>[];
  /** Hit points that spells have restored in this step. */
  readonly mended: ReadonlyMap<string, number>;
}

/** A fight at one moment. It is never changed in place, so old states are free to keep. */
export interface Combat<S extends RulesetState = RulesetState> {
  readonly ruleset: Ruleset<S>;
  readonly name: string;
  readonly dice: DiceMode;
  readonly options: Readonly<Record<string, OptionValue>>;
  readonly ended: boolean;
  readonly sides: readonly string[];
  readonly combatants: readonly Combatant<S>[];
  readonly indexOf: ReadonlyMap<string, number>;
  /** The id of each side, group and combatant, by its folded spelling. */
  readonly names: ReadonlyMap<string, string>;
  readonly round: number;
  readonly step: Step<S>;
  /** This round's totals, by side or combatant, and the entry that rolled them. */
  readonly initiative: { readonly seq: number; readonly totals: ReadonlyMap<string, number> } | null;
  readonly slate: S['slate'];
}

export const NOTHING_MENDED: ReadonlyMap<string, number> = new Map();

/** The state before the first event. */
export function initialState<S extends RulesetState>(ruleset: Ruleset<S>): Combat<S> {
  return {
    ruleset,
    name: '',
    dice: 'server',
    options: {},
    ended: false,
    sides: [],
    combatants: [],
    indexOf: new Map(),
    names: new Map(),
    round: 1,
    step: {
      phase: ruleset.phases[0].id,
      place: 0,
      beat: null,
      count: null,
      seats: [],
      simultaneous: false,
      next: [],
      passed: [],
      opened: [],
      mended: NOTHING_MENDED,
    },
    initiative: null,
    slate: ruleset.freshSlate,
  };
}

/** The combatant with exactly this id. */
export function combatantById<S extends RulesetState>(combat: Combat<S>, id: string): Combatant<S> {
  const combatant = combat.combatants[combat.indexOf.get(id) ?? -1];
  if (!combatant) throw new Error(`${id} is not in this combat`);
  return combatant;
}

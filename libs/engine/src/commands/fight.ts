/** A fight as its referee describes it. Dice are written in their plain form, such as `2d6+1`. */
export interface Fight {
  readonly name?: string;
  readonly ruleset: string;
  readonly dice?: DiceMode;
  /** The armour scale in which the table reads the log. The rules ignore it. */
  readonly armour?: ArmourScale;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly seed?: string;
  /** The campaign that the fight belongs to. The rules ignore it. */
  readonly campaign?: string;
  readonly sides: readonly SideSpec[];
}

export const DICE_MODES = ['server', 'table'] as const;
export type DiceMode = (typeof DICE_MODES)[number];

export const ARMOUR_SCALES = ['ascending', 'descending'] as const;
export type ArmourScale = (typeof ARMOUR_SCALES)[number];

export interface SideSpec {
  readonly id: string;
  readonly surprised?: boolean;
  readonly combatants: readonly CombatantSpec[];
}

export interface CombatantSpec {
  readonly id: string;
  readonly name?: string;
  readonly hp: number | string;
  readonly maxHp?: number;
  readonly ac?: number;
  readonly descendingAc?: number;
  readonly attackBonus?: number;
  readonly thac0?: number;
  readonly damageBonus?: number;
  readonly level?: number;
  readonly class?: string;
  readonly count?: number;
  readonly weapons?: readonly (string | WeaponSpec)[];
  readonly wielding?: readonly string[];
  readonly spells?: readonly SpellSpec[];
  readonly hidden?: boolean;
  readonly wisdom?: number;
  readonly arts?: readonly Art[];
  readonly initiativeBonus?: number;
  readonly battleCry?: number;
  readonly breath?: Breath;
  /** The campaign's character that this combatant is. The rules ignore it. */
  readonly character?: string;
}

export const WEAPON_KINDS = ['melee', 'missile'] as const;
export const WEAPON_SIZES = ['small', 'medium', 'large', 'huge'] as const;

export interface WeaponSpec {
  readonly id: string;
  readonly kind?: (typeof WEAPON_KINDS)[number];
  readonly size?: (typeof WEAPON_SIZES)[number];
  readonly twoHanded?: boolean;
  readonly reach?: boolean;
  readonly thrown?: boolean;
  readonly natural?: boolean;
  readonly toHit?: number;
  readonly damage?: string;
  readonly segments?: number;
}

export interface SpellSpec {
  readonly id: string;
  readonly tier?: number;
  readonly slots?: number;
  readonly damage?: string;
  readonly heal?: string;
}

export interface Art {
  readonly id: string;
  readonly rank: number;
  readonly ranged?: boolean;
  readonly techniques?: readonly string[];
}

export interface Breath {
  readonly pool: number;
  readonly die: number;
}

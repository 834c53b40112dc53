import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { ArmourScale, CombatantSpec } from '../api/types.js';
import { useRuleset } from '../session/session-context.js';

/** The settings of a fight or a campaign that say how its table reads armour class. */
export interface ArmourSettings {
  readonly ruleset: string;
  /** The document of house rules, where there is one. */
  readonly rules?: { readonly id: string; readonly options?: Readonly<Record<string, unknown>> };
  readonly armour?: ArmourScale;
  readonly options: Readonly<Record<string, unknown>>;
}

export interface TableScale {
  readonly descending: boolean;
  /** Subtracting from this turns an armour class, or an attack bonus and its THAC0, into the other scale. */
  readonly base: number;
}

export const ArmourContext = createContext<ArmourSettings | undefined>(undefined);

const USUAL_BASE = 19;

/** The document of house rules, unless a form has chosen another ruleset in its place. */
export const ownDocument = (settings?: ArmourSettings): ArmourSettings['rules'] =>
  settings?.rules?.id === settings?.ruleset ? settings?.rules : undefined;

export function useTableScale(): TableScale {
  const settings = useContext(ArmourContext);
  const option = useRuleset(settings?.ruleset ?? '')?.options.find(({ id }) => id === 'armourBase');
  const base = Number(
    settings?.options.armourBase ?? ownDocument(settings)?.options?.armourBase ?? option?.default ?? USUAL_BASE,
  );
  return { descending: settings?.armour === 'descending', base };
}

type ArmourNumbers = Pick<CombatantSpec, 'ac' | 'descendingAc' | 'attackBonus' | 'thac0'>;

/** The sheet with `descendingAc` and `thac0`, or with `ac` and `attackBonus`, whichever the table reads. */
export function inTableScale<T extends ArmourNumbers>(sheet: T, { descending, base }: TableScale): T {
  const { ac, descendingAc, attackBonus, thac0, ...rest } = sheet;
  const convert = (value?: number): number | undefined => (value === undefined ? undefined : base - value);
  const numbers = descending
    ? { descendingAc: descendingAc ?? convert(ac), thac0: thac0 ?? convert(attackBonus) }
    : { ac: ac ?? convert(descendingAc), attackBonus: attackBonus ?? convert(thac0) };
  return { ...rest, ...numbers } as T;
}

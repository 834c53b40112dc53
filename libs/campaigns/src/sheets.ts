import { problemOf, sampleDice } from '#combats';
import {
  type CombatantSpec,
  decideFirstEntry,
  type DiceMode,
  LIMITS,
  normalizeId,
  rulesetNamed,
  Timeline,
} from '#engine';
import { CombatantInput, fieldsOf, type InputClass, is, Optional, Required } from '#input';

/** What stays the same about a character from one fight to the next. Its spells have their full slots. */
export type CharacterSheet = Omit<CombatantSpec, 'hp' | 'count' | 'hidden' | 'character'> & { readonly maxHp: number };

export interface Settings {
  readonly name: string;
  readonly ruleset: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly dice: DiceMode;
  readonly deathAt: number;
}

/** Gives an input class the fields of a combatant, but for those in `omitted`. */
export const CombatantFields =
  (required: readonly string[], omitted: readonly string[]) =>
  (Input: InputClass): void => {
    for (const { name, valueType, description } of fieldsOf(CombatantInput)) {
      if (['character', 'monster', ...omitted].includes(name)) continue;
      (required.includes(name) ? Required : Optional)(valueType, description)(Input.prototype as object, name);
    }
  };

export const NOT_ON_A_SHEET = ['hp', 'count', 'hidden'];

@CombatantFields(['id'], NOT_ON_A_SHEET)
export class CharacterInput {
  @Required(is.whole(), 'Hit points now; also maxHp, unless that is given.') hp!: number;
}

@CombatantFields(['id', 'hp'], [])
export class MonsterInput {}

export type Recruit = Omit<CharacterSheet, 'maxHp'> & { readonly hp: number; readonly maxHp?: number };

export const recruits = is.listOf(is.object(CharacterInput), { most: LIMITS.combatants, limitOf: 'characters' });
export const monsters = is.listOf(is.object(MonsterInput), { most: LIMITS.combatants, limitOf: 'monsters' });

/** Giving the one on the left does away with the one on the right. */
const DISPLACES = Object.entries({
  ac: 'descendingAc',
  descendingAc: 'ac',
  attackBonus: 'thac0',
  thac0: 'attackBonus',
  weapons: 'wielding',
});

export function overlaid<T extends object>(base: T, changes: object): T {
  const displaced = DISPLACES.filter(([given]) => given in changes).map(([, other]) => other);
  return {
    ...Object.fromEntries(Object.entries(base).filter(([field]) => !displaced.includes(field))),
    ...changes,
  } as T;
}

/** Those of `options` that a ruleset has. */
export function optionsFor(ruleset: string, options: Settings['options']): Settings['options'] {
  const known = rulesetNamed(ruleset)?.options.map(({ id }) => id);
  return Object.fromEntries(Object.entries(options).filter(([id]) => known?.includes(id)));
}

const ANYONE: CombatantSpec = { id: 'anyone', hp: 1, ac: 10 };

/** Has the rules start a fight with this one combatant, and throws whatever they would refuse it for. */
export function tryOut({ ruleset, options }: Settings, combatant: CombatantSpec, path: string): Timeline['settings'] {
  const sides = [{ id: `${combatant.id} alone`, combatants: [combatant] }];
  const tried = decideFirstEntry({ ruleset, options, sides }, sampleDice());
  if (!('refusal' in tried)) return new Timeline([tried.entry]).settings;
  const { refusal } = tried;
  if (refusal.kind !== 'invalid') throw problemOf(refusal);
  throw problemOf({ ...refusal, path: refusal.path.replace('sides.0.combatants.0', path).replace(/^\./, '') });
}

/** The settings with the ruleset and its options as the rules spell them. */
export function checkedSettings(settings: Settings): Settings {
  const { ruleset, options } = tryOut(settings, ANYONE, '');
  const given = Object.keys(settings.options).map(normalizeId);
  const chosen = Object.entries(options).filter(([id]) => given.includes(normalizeId(id)));
  return { ...settings, ruleset, options: Object.fromEntries(chosen) };
}

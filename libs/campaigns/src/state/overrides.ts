import { omit } from 'es-toolkit/object';
import { compile, type Ruleset, type RulesetDocument, rulesetNamed } from '#engine';
import type { Settings } from './events.js';

/** Overriding the field on the left removes the one on the right, which would contradict it. */
const DISPLACES = Object.entries({
  ac: 'descendingAc',
  descendingAc: 'ac',
  attackBonus: 'thac0',
  thac0: 'attackBonus',
  weapons: 'wielding',
});

export function withOverrides<T extends object>(sheet: T, changes: object): T {
  const displaced = DISPLACES.filter(([given]) => given in changes).map(([, other]) => other as keyof T);
  return { ...omit(sheet, displaced), ...changes } as T;
}

export const rulesetIdOf = (ruleset: Settings['ruleset']): string =>
  typeof ruleset === 'string' ? ruleset : ruleset.id;

/** The ruleset that an id or a checked document stands for. */
export const rulesetOf = (ruleset: Settings['ruleset']): Ruleset | undefined =>
  typeof ruleset === 'string' ? rulesetNamed(ruleset) : compile(ruleset as RulesetDocument);

/** The campaign's options, without those that this ruleset does not have. */
export function optionsFor(ruleset: Settings['ruleset'], options: Settings['options']): Settings['options'] {
  const known = rulesetOf(ruleset)?.options.map(({ id }) => id);
  return Object.fromEntries(Object.entries(options).filter(([id]) => known?.includes(id)));
}

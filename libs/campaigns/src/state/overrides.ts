import { omit } from 'es-toolkit/object';
import { rulesetNamed } from '#engine';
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

/** The campaign's options, without those that this ruleset does not have. */
export function optionsFor(ruleset: string, options: Settings['options']): Settings['options'] {
  const known = rulesetNamed(ruleset)?.options.map(({ id }) => id);
  return Object.fromEntries(Object.entries(options).filter(([id]) => known?.includes(id)));
}

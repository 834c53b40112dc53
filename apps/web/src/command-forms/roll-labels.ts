import { compact } from 'es-toolkit';
import type { CombatState } from '../api/types.js';
import { nameOf } from '../combatants/names-and-groups.js';
import { camelToWords } from '../utils/format.js';

const ROLL_WORDS = new Map([
  ['keepSpell', 'roll to keep the spell'],
  ['putBack', 'roll to put the spell back'],
  ['continues', 'roll for the melee to go on'],
  ['heal', 'healing'],
  ['hp', 'hit points'],
]);

/**
 * A roll's name in a referee's words. It may be named after a combatant, a group or a side, be one of several that are
 * each for a combatant (`keepSpell/mira`), or come from the server's own play (`1/orc-2/damage/1`).
 */
export function rollLabel(state: CombatState, name: string): string {
  const isId = (part: string): boolean =>
    state.combatants.some(({ id, group, side }) => [id, group, side].includes(part));
  const inWords = (part: string): string =>
    isId(part) ? nameOf(state, part) : (ROLL_WORDS.get(part) ?? camelToWords(part));
  if (isId(name)) return inWords(name);
  const [, round, actor = '', roll = '', count] = /^(\d+)\/([^/]+)\/(.+)\/(\d+)$/.exec(name) ?? [];
  if (round === undefined) return name.split('/').map(inWords).join(', ');
  const own = `${nameOf(state, actor)}'s ${rollLabel(state, roll)}`;
  return compact([own, count !== '1' && `no. ${count}`, `round ${round}`]).join(', ');
}

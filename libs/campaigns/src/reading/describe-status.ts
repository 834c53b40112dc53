import { compact, union } from 'es-toolkit';
import { counted, inWords } from '#engine';
import type { CharacterSheet } from '../state/events.js';
import type { CharacterStatus, Share } from '../state/schemas.js';
import { conditionNames } from '../state/status.js';
import { countOf, usesLeft } from '../state/supplies.js';

/** For example, "120 xp and 30 coins". A part that is 0 is left out. */
export const describeShare = ({ xp, coins }: Share): string =>
  inWords(compact([xp !== 0 && `${xp} xp`, coins !== 0 && counted(coins, 'coin')])) || 'nothing';

const life = (dead: boolean): string => (dead ? 'dead' : 'alive');

/** How a status differs from another, such as "dead instead of alive" and "at -2 hp instead of 3". */
export function statusDifferences(sheet: CharacterSheet, now: CharacterStatus, was: CharacterStatus): string[] {
  const slots = union(Object.keys(now.spent), Object.keys(was.spent)).flatMap((spell) => {
    const [spent, before] = [countOf(now.spent, spell) ?? 0, countOf(was.spent, spell) ?? 0];
    return spent === before ? [] : `with ${counted(spent, 'slot')} of ${spell} spent instead of ${before}`;
  });
  const uses = Object.entries(usesLeft(sheet, now.uses)).flatMap(([id, left]) => {
    const before = countOf(usesLeft(sheet, was.uses), id);
    return left === before ? [] : `with ${counted(left, 'use')} of ${id} left instead of ${before}`;
  });
  const [has, had] = [conditionNames(now.conditions), conditionNames(was.conditions)];
  return compact([
    now.dead !== was.dead && `${life(now.dead)} instead of ${life(was.dead)}`,
    now.hp !== was.hp && `at ${now.hp} hp instead of ${was.hp}`,
    ...slots,
    ...uses,
    ...has.filter((name) => !had.includes(name)),
    ...had.filter((name) => !has.includes(name)).map((name) => `no longer ${name}`),
    now.xp !== was.xp && `with ${now.xp} xp instead of ${was.xp}`,
    now.coins !== was.coins && `with ${counted(now.coins, 'coin')} instead of ${was.coins}`,
  ]);
}

/** A status after a fight, with those of the uses, conditions and spoils that are not as they were. */
export function describeStatus(sheet: CharacterSheet, now: CharacterStatus, was: CharacterStatus): string {
  const { hp, spent, dead } = now;
  const spells = Object.entries(spent).map(([spell, count]) => `${counted(count, 'slot')} of ${spell}`);
  const others = statusDifferences(sheet, now, { ...was, hp, spent, dead });
  const first = dead ? ['dead'] : [`at ${hp} hp`, ...(spells.length > 0 ? [`with ${inWords(spells)} spent`] : [])];
  return [...first, ...others].join(', ');
}

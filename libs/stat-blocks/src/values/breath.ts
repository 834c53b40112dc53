import { type CombatantSpec, diceOf } from '#engine';

/** How often a dragon breathes in a day, in B/X and AD&D. */
const BREATHS = 3;

/** `segments` spends a breath's dice from a pool. Every other ruleset has a breath as a spell with uses. */
export function breathOf(
  name: string,
  damage: string,
  uses: number | undefined,
  hasPool: boolean,
): { fields: Partial<CombatantSpec>; reading: string } {
  const { count, sides } = diceOf(damage);
  if (hasPool && damage === `${count}d${sides}`) {
    const reading = `A breath with a pool of ${damage}, and a save for half. Only the ruleset segments has such pools.`;
    return { fields: { breath: { pool: count, die: sides, save: 'breath' } }, reading };
  }
  const spell = { id: name, damage, save: 'breath', uses: uses ?? BREATHS } as const;
  return { fields: { spells: [spell] }, reading: `It is cast as a spell, ${spell.uses} times, with a save for half.` };
}

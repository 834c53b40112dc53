import { sumBy } from 'es-toolkit';
import { type Combat, type Combatant, isUp, winnerOf } from '#engine';
import { type Campaign, type CampaignFight, characterById } from '../state/campaign.js';
import type { Share, Spoils } from '../state/schemas.js';
import { countOf } from '../state/supplies.js';

const HIRELING_SHARE = 0.5;

/** Surprise passes by itself, so it keeps nobody from fighting on. */
export const canFight = (one: Combatant): boolean =>
  isUp(one) && !one.conditions.some(({ helpless, name }) => helpless && name !== 'surprised');

/**
 * The foes who were overcome: those who cannot fight, on a side that has no character and has not won. The fallen count
 * whoever has won. One who left without ever being seen does not.
 */
export function foesOvercome(combat: Combat): Combatant[] {
  const friends = new Set(combat.combatants.flatMap(({ sheet, side }) => (sheet.character === undefined ? [] : side)));
  const winner = winnerOf(combat);
  return combat.combatants.filter(
    (one) => !friends.has(one.side) && (one.hp <= 0 || (!canFight(one) && !one.hidden && one.side !== winner)),
  );
}

export const xpEarned = (combat: Combat): number => sumBy(foesOvercome(combat), ({ sheet }) => sheet.xp ?? 0);

/** All the experience that there is to deal out. */
export const xpToDeal = (earned: number, { coins, bonusXp, xpPerCoin }: Spoils): number =>
  Math.max(0, earned + bonusXp + Math.floor(coins * xpPerCoin));

/** How many shares each of a fight's characters has, by id. */
export function shareCounts(
  { report, deathAt }: CampaignFight,
  { shares, hirelings }: Pick<Spoils, 'shares' | 'hirelings'>,
): Map<string, number> {
  return new Map(
    report?.characters.map(({ character, hp }) => {
      const usual = hirelings.includes(character) ? HIRELING_SHARE : 1;
      return [character, countOf(shares, character) ?? (hp <= deathAt ? 0 : usual)];
    }),
  );
}

/** The whole terms for a fight's spoils. One who died in it, and has been raised since, has their usual share. */
export function termsFor(campaign: Campaign, fight: CampaignFight, given: Partial<Spoils> = {}): Spoils {
  const { coins = 0, bonusXp = 0, xpPerCoin = 0 } = given;
  const ids = fight.report?.characters.map(({ character }) => character) ?? [];
  const hirelings = ids.filter((id) => characterById(campaign, id).sheet.hireling);
  const raised = ids
    .filter((id) => fight.participants.get(id)?.carried.dead && !characterById(campaign, id).dead)
    .map((id) => [id, hirelings.includes(id) ? HIRELING_SHARE : 1] as const);
  const shares = Object.fromEntries([...raised, ...Object.entries(given.shares ?? {})]);
  return { combat: fight.id, coins, bonusXp, xpPerCoin, shares, hirelings };
}

/** What a character gets of a fight's spoils, rounded down. There is none before they are dealt out. */
export function shareOf(fight: CampaignFight, character: string): Share | undefined {
  const { spoils, report } = fight;
  if (!spoils) return undefined;
  const counts = shareCounts(fight, spoils);
  const own = counts.get(character);
  if (!own) return undefined;
  const all = sumBy([...counts.values()], (count) => count);
  // Shares such as 0.1 do not add up exactly, which must not cost anyone a point.
  const part = (total: number): number => Math.floor((total * own) / all + 1e-6);
  return { xp: part(xpToDeal(report?.xp ?? 0, spoils)), coins: part(spoils.coins) };
}

import {
  type Combat,
  type Combatant,
  CombatantLeft,
  displayName,
  roundsFought,
  type Timeline,
  winnerOf,
} from '#engine';
import { sharesReceived } from '../carry-over/replay-history.js';
import { canFight, foesOvercome, shareCounts, termsFor, xpEarned } from '../carry-over/spoils.js';
import { type Campaign, characterById, nameOf } from '../state/campaign.js';
import { conditionNames } from '../state/status.js';
import type { CharacterEnding, CombatantEnding, Fate, FightEnding } from './view-types.js';

const YIELDING = /surrender|yield|capt(ur|ive)|prisoner|\bg[ia]ve[sn]? (\w+ )?up\b/i;
const WITHDRAWING = /withdr|retreat/i;

/** Why each combatant last left the fight. The reason is the referee's own text, and most who leave have fled. */
function waysOfLeaving({ effectiveEntries }: Timeline): Map<string, Fate> {
  const left = effectiveEntries.flatMap(({ events }) => events.filter((event) => CombatantLeft.is(event)));
  return new Map(left.map(({ data: { actor, reason } }) => [actor, wayOfLeaving(reason)]));
}

export function wayOfLeaving(reason = ''): Fate {
  if (YIELDING.test(reason)) return 'yielded';
  return WITHDRAWING.test(reason) ? 'withdrew' : 'fled';
}

function fateOf(one: Combatant, leavings: ReadonlyMap<string, Fate>): Fate {
  if (one.hp <= 0) return 'fell';
  if (one.left) return leavings.get(one.id) ?? 'fled';
  return canFight(one) ? 'standing' : 'helpless';
}

/** The only side on which anyone can still fight. */
function suggestedWinner({ combatants }: Combat): string | null {
  const [side = null, other] = new Set(combatants.filter(canFight).map((one) => one.side));
  return other === undefined ? side : null;
}

function charactersOf(campaign: Campaign, combat: string): Pick<FightEnding, 'characters' | 'spoils'> {
  const fight = campaign.fights.get(combat);
  const report = fight?.report;
  if (!fight || !report || report.archived) return { characters: [], spoils: null };
  const terms = fight.spoils ?? termsFor(campaign, fight);
  const counts = shareCounts(fight, terms);
  const characters = report.characters.map(({ character, hp, conditions }): CharacterEnding => {
    const one = characterById(campaign, character);
    return {
      character,
      name: nameOf(one),
      hp,
      dead: hp <= fight.deathAt,
      hireling: one.sheet.hireling ?? false,
      shares: counts.get(character) ?? 0,
      received: sharesReceived(campaign, one).get(combat) ?? null,
      conditions: conditionNames(conditions),
      kept: conditionNames(fight.participants.get(character)?.carried.kept),
    };
  });
  const { coins, bonusXp, xpPerCoin } = terms;
  return { characters, spoils: fight.spoils ? { coins, bonusXp, xpPerCoin } : null };
}

/** How a fight has ended, or would if it ended now. `campaign` is the one that it belongs to, if that is kept here. */
export function fightEnding(id: string, timeline: Timeline, campaign?: Campaign): FightEnding {
  const { combat, seq, names, settings } = timeline;
  const leavings = waysOfLeaving(timeline);
  const overcome = new Set(foesOvercome(combat));
  const combatants = combat.combatants.map((one): CombatantEnding => ({
    id: one.id,
    name: names.get(one.id) ?? one.name,
    side: one.side,
    fate: fateOf(one, leavings),
    xp: overcome.has(one) ? (one.sheet.xp ?? 0) : 0,
  }));
  const counts = campaign?.fights.get(id)?.report?.archived === false;
  return {
    id,
    name: combat.name,
    seq,
    status: combat.ended ? 'ended' : 'open',
    rounds: roundsFought(combat.round, combat.step.place),
    campaign: (counts && settings.campaign) || null,
    sides: combat.sides.map((side) => ({ id: side, name: displayName(side) })),
    winner: combat.ended ? winnerOf(combat) : null,
    suggestedWinner: suggestedWinner(combat),
    combatants,
    xp: xpEarned(combat),
    ...(campaign ? charactersOf(campaign, id) : { characters: [], spoils: null }),
  };
}

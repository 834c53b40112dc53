import { type Combat, CombatantJoined, normalizeId, roundsFought, type Timeline, winnerOf } from '#engine';
import { type Campaign, type Engagement, member } from './campaign.js';
import type { CampaignEvent, Report, ReportEvent, Stake } from './events.js';
import { evolve } from './evolve.js';
import { owing } from './outcomes.js';
import { spending } from './slots.js';

/** The ids on the roster of those in a combat. */
export const charactersIn = (combat: Combat): string[] =>
  combat.combatants.flatMap(({ sheet }) => sheet.character ?? []);

/** The stakes that corrections call for: of one who was never reserved, or whose earlier `join` stands again. */
function newStakes(
  campaign: Campaign,
  { parts, reserved }: Engagement,
  { effectiveEntries }: Timeline,
  cast: readonly string[],
): Stake[] {
  const reservedFor = (id: string): Engagement['reserved'] => reserved.filter(({ stake }) => stake.character === id);
  const inDoubt = cast.filter((id) => !parts.has(id) || reservedFor(id).length > 1);
  if (inDoubt.length === 0) return [];
  const joinings = effectiveEntries.flatMap(({ seq, events }) =>
    events.flatMap((event) => (CombatantJoined.is(event) ? { ...event.data, seq } : [])),
  );
  return inDoubt.flatMap((character) => {
    const { maxHp } = member(campaign, character).sheet;
    const { hp = maxHp, seq = 0 } = joinings.find(({ sheet }) => sheet.character === character) ?? {};
    const part = parts.get(character);
    if (!part) return { character, hp: Math.min(hp, maxHp), maxHp };
    const stake = reservedFor(character).findLast(({ first }) => first <= seq)?.stake;
    return stake?.hp === hp && hp !== part.hp ? stake : [];
  });
}

export function reportOf(campaign: Campaign, fight: Engagement, timeline: Timeline, archived: boolean): Report {
  const { combat, seq } = timeline;
  const characters = combat.combatants.flatMap(({ sheet: { character, spells }, hp, slots }) =>
    character !== undefined && campaign.roster.get(normalizeId(character))?.sheet.id === character
      ? { character, hp, spent: spending(spells, (spell) => spell.slots - (slots.get(spell.id) ?? 0)) }
      : [],
  );
  const stakes = newStakes(
    campaign,
    fight,
    timeline,
    characters.map(({ character }) => character),
  );
  return {
    combat: fight.id,
    name: combat.name,
    seq,
    ended: combat.ended,
    archived,
    rounds: roundsFought(combat.round, combat.step.place),
    winner: winnerOf(combat) ?? undefined,
    characters,
    ...(combat.combatants.every(({ hidden }) => !hidden) && { allSeen: true }),
    ...(stakes.length > 0 && { stakes }),
  };
}

const castOf = ({ characters }: Report): string => JSON.stringify(characters.map(({ character }) => character));

/** What is new in a report, if anything that matters to the campaign is. */
function newsOf({ report: was, promised }: Engagement, now: Report): ReportEvent['type'] | undefined {
  if (now.archived !== (was?.archived ?? false)) return now.archived ? 'FightArchived' : 'FightRestored';
  if (now.ended && !was?.ended) return 'FightSettled';
  if (!was) return 'FightOpened';
  if (was.ended && !now.ended) return 'FightReopened';
  if (now.ended && now.seq !== was.seq) return 'FightCorrected';
  return promised || castOf(was) !== castOf(now) ? 'FightUpdated' : undefined;
}

const CARRIES: readonly string[] = ['FightSettled', 'FightArchived', 'FightRestored'];

/**
 * The events that bring the campaign up to a report. When a fight ends or is archived, its outcome goes to those of its
 * characters whom nothing else has changed since; for the others, and after any correction, it is a discrepancy.
 */
export function takeReport(campaign: Campaign, fight: Engagement, report: Report): CampaignEvent[] {
  const type = newsOf(fight, report);
  if (!type) return [];
  const event = { type, data: report };
  if (!CARRIES.includes(type)) return [event];
  const after = withReport(campaign, fight, event);
  const carried = owing(campaign, after).filter(({ character }) => member(campaign, character).lastFight === fight.id);
  return [event, ...carried.map((data) => ({ type: 'OutcomeCarried' as const, data }))];
}

/** A fight as it would be after a report. The campaign is left alone. */
export function withReport(campaign: Campaign, fight: Engagement, event: ReportEvent): Engagement {
  const fights = new Map([[fight.id, fight]]);
  evolve({ ...campaign, fights, unsettled: new Set() }, event, '');
  return fights.get(fight.id) as Engagement;
}

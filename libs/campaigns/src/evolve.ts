import { normalizeId } from '#engine';
import { type Campaign, type Character, type Engagement, member, type Part } from './campaign.js';
import {
  type CampaignEvent,
  type CarryEvent,
  type Change,
  isCarrying,
  isChange,
  isReport,
  type Stake,
} from './events.js';

const NEWCOMER = { hp: 0, spent: {}, dead: false, retired: false, hpSetAt: 0, slotsSetAt: 0 };

function change(campaign: Campaign, was: Character, { character, gain, ...set }: Change): void {
  const touched = [gain, set.hp, set.spent, set.dead].some((field) => field !== undefined);
  campaign.roster.set(normalizeId(character), {
    ...was,
    ...set,
    ...(gain !== undefined && { hp: was.hp + gain }),
    ...(set.hp !== undefined && { hpSetAt: campaign.clock }),
    ...(set.spent !== undefined && { slotsSetAt: campaign.clock }),
    ...(set.dead !== undefined && { diedIn: undefined }),
    ...(touched && { lastFight: undefined }),
  });
}

function known({ fights }: Campaign, id: string): Engagement {
  const fight = fights.get(id);
  if (!fight) throw new Error(`The fight ${id} is not in the campaign`);
  return fight;
}

function withStakes(
  campaign: Campaign,
  { parts }: Engagement,
  stakes: readonly Stake[],
  footing: (was?: Part) => { readonly since: number; readonly dead: boolean },
): Map<string, Part> {
  const all = new Map(parts);
  for (const stake of stakes) {
    // One who comes back after a retracted `join` keeps on account whatever the roster took for the first.
    const was = parts.get(stake.character);
    const { since, dead } = footing(was);
    const taken = { spent: was?.taken.spent ?? {}, dead, hp: stake.hp + (was ? was.taken.hp - was.hp : 0) };
    all.set(member(campaign, stake.character).sheet.id, { ...stake, since, taken });
  }
  return all;
}

function carry(campaign: Campaign, { data: { combat, character, outcome, vigour } }: CarryEvent): void {
  const fight = known(campaign, combat);
  const part = fight.parts.get(character);
  if (!part) throw new Error(`${character} had no part in the fight ${combat}`);
  campaign.fights.set(combat, { ...fight, parts: new Map(fight.parts).set(character, { ...part, taken: outcome }) });
  if (!vigour) return;
  const was = member(campaign, character);
  campaign.roster.set(normalizeId(character), {
    ...was,
    ...vigour,
    diedIn: vigour.dead ? (was.dead ? was.diedIn : combat) : undefined,
    lastFight: was.lastFight === combat ? combat : undefined,
  });
}

/** Applies an event, in place. It holds no rule, so that an old campaign folds the same for ever. */
export function evolve(campaign: Campaign, event: CampaignEvent, at: string): void {
  const { roster, bestiary, fights, unsettled } = campaign;
  const clock = ++campaign.clock;
  if (isChange(event)) {
    const { character, sheet } = event.data;
    const was = event.type === 'CharacterEnrolled' && sheet ? { ...NEWCOMER, sheet } : member(campaign, character);
    change(campaign, was, event.data);
  } else if (isCarrying(event)) carry(campaign, event);
  else if (isReport(event)) {
    const { combat, ended, stakes = [] } = event.data;
    const fight = known(campaign, combat);
    const parts = withStakes(campaign, fight, stakes, (was) => ({
      since: was?.since ?? fight.since,
      dead: was?.taken.dead ?? false,
    }));
    fights.set(combat, { ...fight, parts, report: event.data, promised: undefined });
    if (ended) unsettled.delete(combat);
    else unsettled.add(combat);
  } else if (event.type === 'CharactersReserved') {
    const { combat: id, stakes, request: promised } = event.data;
    const { deathAt } = campaign.settings;
    const fight = fights.get(id) ?? {
      id,
      startedAt: promised.at,
      since: clock,
      deathAt,
      parts: new Map(),
      reserved: [],
    };
    const parts = withStakes(campaign, fight, stakes, () => ({ since: clock, dead: false }));
    const reserved = [...fight.reserved, ...stakes.map((stake) => ({ first: promised.first, stake }))];
    fights.set(id, { ...fight, parts, reserved, promised });
    unsettled.add(id);
    for (const { character } of stakes)
      roster.set(normalizeId(character), { ...member(campaign, character), lastFight: id });
  } else if (event.type === 'FightAbandoned') {
    fights.delete(event.data.combat);
    unsettled.delete(event.data.combat);
  } else if (event.type === 'MonsterAdded') bestiary.set(normalizeId(event.data.id), event.data);
  else if (event.type === 'MonsterRemoved') bestiary.delete(normalizeId(event.data.id));
  else if (event.type === 'CampaignFounded' || event.type === 'SettingsChanged') {
    campaign.settings = event.data;
    campaign.foundedAt ||= at;
  } else if (event.type !== 'ChronicleWritten') throw new Error('No campaign event is of this type');
}

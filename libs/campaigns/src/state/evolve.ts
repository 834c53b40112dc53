import { normalizeId } from '#engine';
import { type Campaign, type CampaignFight, characterById, type Participant } from './campaign.js';
import {
  type CampaignEvent,
  type CarryEvent,
  type ChangeEvent,
  type FightReport,
  isCarry,
  isChange,
  isReport,
  type PendingRequest,
  type Stake,
} from './events.js';

const NEWCOMER = { hp: 0, spent: {}, dead: false, retired: false, hpSetAt: 0, slotsSetAt: 0 };

function applyChange(campaign: Campaign, { type, data: { character, gain, ...set } }: ChangeEvent): void {
  const was =
    type === 'CharacterEnrolled' && set.sheet ? { ...NEWCOMER, sheet: set.sheet } : characterById(campaign, character);
  const changesStatus = [gain, set.hp, set.spent, set.dead].some((field) => field !== undefined);
  campaign.roster.set(normalizeId(character), {
    ...was,
    ...set,
    ...(gain !== undefined && { hp: was.hp + gain }),
    ...(set.hp !== undefined && { hpSetAt: campaign.clock }),
    ...(set.spent !== undefined && { slotsSetAt: campaign.clock }),
    ...(set.dead !== undefined && { diedIn: undefined }),
    ...(changesStatus && { lastFight: undefined }),
  });
}

function fightById({ fights }: Campaign, id: string): CampaignFight {
  const fight = fights.get(id);
  if (!fight) throw new Error(`The fight ${id} is not in the campaign`);
  return fight;
}

/** A fight's participants, with those of `stakes` entered or entered again. */
function withStakes(
  campaign: Campaign,
  { participants }: CampaignFight,
  stakes: readonly Stake[],
  entryOf: (was?: Participant) => { readonly since: number; readonly dead: boolean },
): Map<string, Participant> {
  const all = new Map(participants);
  for (const stake of stakes) {
    // If a character joins again after a retracted `join`, what the roster took for the first still counts.
    const was = participants.get(stake.character);
    const { since, dead } = entryOf(was);
    const taken = { spent: was?.taken.spent ?? {}, dead, hp: stake.hp + (was ? was.taken.hp - was.hp : 0) };
    all.set(characterById(campaign, stake.character).sheet.id, { ...stake, since, taken });
  }
  return all;
}

function applyCarry(campaign: Campaign, { data: { combat, character, outcome, vigour } }: CarryEvent): void {
  const fight = fightById(campaign, combat);
  const participant = fight.participants.get(character);
  if (!participant) throw new Error(`${character} had no part in the fight ${combat}`);
  campaign.fights.set(combat, {
    ...fight,
    participants: new Map(fight.participants).set(character, { ...participant, taken: outcome }),
  });
  if (!vigour) return;
  const was = characterById(campaign, character);
  campaign.roster.set(normalizeId(character), {
    ...was,
    ...vigour,
    diedIn: vigour.dead ? (was.dead ? was.diedIn : combat) : undefined,
    lastFight: was.lastFight === combat ? combat : undefined,
  });
}

function applyReport(campaign: Campaign, report: FightReport): void {
  const { combat, ended, stakes = [] } = report;
  const fight = fightById(campaign, combat);
  const participants = withStakes(campaign, fight, stakes, (was) => ({
    since: was?.since ?? fight.since,
    dead: was?.taken.dead ?? false,
  }));
  campaign.fights.set(combat, { ...fight, participants, report, pendingRequest: undefined });
  if (ended) campaign.unsettled.delete(combat);
  else campaign.unsettled.add(combat);
}

function applyReservation(campaign: Campaign, id: string, stakes: readonly Stake[], request: PendingRequest): void {
  const { roster, fights, clock: since } = campaign;
  const { deathAt } = campaign.settings;
  const fight = fights.get(id) ?? { id, startedAt: request.at, since, deathAt, participants: new Map(), reserved: [] };
  const participants = withStakes(campaign, fight, stakes, () => ({ since, dead: false }));
  const reserved = [...fight.reserved, ...stakes.map((stake) => ({ first: request.first, stake }))];
  fights.set(id, { ...fight, participants, reserved, pendingRequest: request });
  campaign.unsettled.add(id);
  for (const { character } of stakes)
    roster.set(normalizeId(character), { ...characterById(campaign, character), lastFight: id });
}

/** Applies an event, in place. It holds no rule, so that an old campaign folds the same for ever. */
export function evolve(campaign: Campaign, event: CampaignEvent, at: string): void {
  campaign.clock++;
  if (isChange(event)) return applyChange(campaign, event);
  if (isCarry(event)) return applyCarry(campaign, event);
  if (isReport(event)) return applyReport(campaign, event.data);
  const { type, data } = event;
  if (type === 'CharactersReserved') applyReservation(campaign, data.combat, data.stakes, data.request);
  else if (type === 'MonsterAdded') campaign.bestiary.set(normalizeId(data.id), data);
  else if (type === 'MonsterRemoved') campaign.bestiary.delete(normalizeId(data.id));
  else if (type === 'FightAbandoned') {
    campaign.fights.delete(data.combat);
    campaign.unsettled.delete(data.combat);
  } else if (type === 'CampaignFounded' || type === 'SettingsChanged') {
    campaign.settings = data;
    campaign.foundedAt ||= at;
  } else if (type !== 'ChronicleWritten') throw new Error('No campaign event is of this type');
}

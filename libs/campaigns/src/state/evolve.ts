import { isEqual, pick } from 'es-toolkit';
import { normalizeId } from '#engine';
import {
  type Campaign,
  type CampaignFight,
  type Character,
  characterById,
  noOutcome,
  type Participant,
  takesPart,
} from './campaign.js';
import {
  type CampaignEvent,
  type CarryEvent,
  type ChangeEvent,
  isCarry,
  isChange,
  isReport,
  type PendingRequest,
} from './events.js';
import type { CharacterStatus, FightReport, Outcome, Spoils, Stake } from './schemas.js';
import { afterChange, BLANK_STATUS, statusOf } from './status.js';

/** The fields of a change that no fight's outcome depends on. */
const BESIDE_FIGHTS = ['character', 'sheet', 'retired', 'xp', 'coins', 'xpGain', 'coinGain'];

const limitsOf = ({ sheet }: Pick<Character, 'sheet'>): object => pick(sheet, ['maxHp', 'spells', 'weapons']);

function applyChange(campaign: Campaign, event: ChangeEvent): void {
  const { character, sheet, retired } = event.data;
  const was: Character =
    event.type === 'CharacterEnrolled' && sheet
      ? { ...BLANK_STATUS, sheet, retired: false }
      : characterById(campaign, character);
  const now = afterChange(was, event);
  const besideFights =
    Object.keys(event.data).every((field) => BESIDE_FIGHTS.includes(field)) && isEqual(limitsOf(was), limitsOf(now));
  campaign.roster.set(normalizeId(character), {
    ...now,
    retired: retired ?? was.retired,
    lastFight: besideFights ? was.lastFight : undefined,
    changes: { clock: campaign.clock, event, whileDead: was.dead, earlier: was.changes },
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
  sinceOf: (was?: Participant) => number,
): Map<string, Participant> {
  const all = new Map(participants);
  for (const stake of stakes) {
    // If a character joins again after a retracted `join`, what the roster took for the first still counts.
    const was = participants.get(stake.character);
    const carried = was ? { ...was.carried, hp: stake.hp + was.carried.hp - was.hp } : noOutcome(stake);
    const { id } = characterById(campaign, stake.character).sheet;
    all.set(id, { ...stake, since: sinceOf(was), carried, keeps: was?.keeps });
  }
  return all;
}

interface Part {
  readonly combat: string;
  readonly character: string;
}

function updateParticipant(campaign: Campaign, part: Part, change: (was: Participant) => Partial<Participant>): void {
  const fight = fightById(campaign, part.combat);
  const was = fight.participants.get(part.character);
  if (!was) throw new Error(`${part.character} had no part in the fight ${part.combat}`);
  const participants = new Map(fight.participants).set(part.character, { ...was, ...change(was) });
  campaign.fights.set(part.combat, { ...fight, participants });
}

/** Gives a character the status that a fight has led to. */
function setStatus(campaign: Campaign, { combat, character }: Part, status: Partial<CharacterStatus>): void {
  const was = characterById(campaign, character);
  const lastFight = was.lastFight?.id === combat ? was.lastFight : undefined;
  campaign.roster.set(normalizeId(character), { ...was, ...status, lastFight });
}

function applyCarry(campaign: Campaign, { data }: CarryEvent): void {
  const { report } = fightById(campaign, data.combat);
  const counts = report && !report.archived && takesPart(report, data.character);
  const outcome: Outcome = counts ? data.outcome : { ...data.outcome, absent: true };
  updateParticipant(campaign, data, () =>
    data.vigour ? { carried: outcome, dismissed: undefined } : { dismissed: outcome },
  );
  if (data.vigour) setStatus(campaign, data, data.vigour);
}

function applyRestatement(campaign: Campaign, part: Part, outcome: Outcome): void {
  updateParticipant(campaign, part, () => ({ carried: outcome, dismissed: undefined }));
  const one = characterById(campaign, part.character);
  // Today's status is the same, but the status before a later fight may not be.
  if (one.lastFight && one.lastFight.id !== part.combat)
    campaign.roster.set(normalizeId(part.character), { ...one, lastFight: { id: one.lastFight.id } });
}

/** Carries one part of an outcome, and leaves any discrepancy in the rest as it is. */
const withPart = ({ carried, dismissed }: Participant, part: Partial<Outcome>): Partial<Participant> => ({
  carried: { ...carried, ...part, absent: undefined },
  dismissed: dismissed && { ...dismissed, ...part },
});

function applyReport(campaign: Campaign, report: FightReport): void {
  const { combat, ended, archived, stakes = [] } = report;
  const fight = fightById(campaign, combat);
  const participants = withStakes(campaign, fight, stakes, (was) => was?.since ?? fight.since);
  if (archived !== fight.report?.archived)
    for (const [id, one] of participants) participants.set(id, { ...one, dismissed: undefined });
  campaign.fights.set(combat, { ...fight, participants, report, pendingRequest: undefined });
  if (ended) campaign.unsettled.delete(combat);
  else campaign.unsettled.add(combat);
}

function applyReservation(campaign: Campaign, id: string, stakes: readonly Stake[], request: PendingRequest): void {
  const { roster, fights, clock: since } = campaign;
  const { deathAt } = campaign.settings;
  const fight = fights.get(id) ?? { id, startedAt: request.at, since, deathAt, participants: new Map(), reserved: [] };
  const participants = withStakes(campaign, fight, stakes, () => since);
  const reserved = [...fight.reserved, ...stakes.map((stake) => ({ first: request.first, stake }))];
  fights.set(id, { ...fight, participants, reserved, pendingRequest: request });
  campaign.unsettled.add(id);
  for (const { character } of stakes) {
    const one = characterById(campaign, character);
    // The status of one who joins again may hold what this very fight did to them.
    const before = fight.participants.has(character) ? undefined : statusOf(one);
    if (one.lastFight?.id !== id) roster.set(normalizeId(character), { ...one, lastFight: { id, before } });
  }
}

function applySpoils(campaign: Campaign, terms: Spoils): void {
  const fight = fightById(campaign, terms.combat);
  campaign.fights.set(fight.id, { ...fight, spoils: { ...terms, clock: fight.spoils?.clock ?? campaign.clock } });
}

/** Applies an event, in place. An old campaign must fold the same for ever, so what an event does never changes. */
export function evolve(campaign: Campaign, event: CampaignEvent, at: string): void {
  campaign.clock++;
  if (isChange(event)) return applyChange(campaign, event);
  if (isCarry(event)) return applyCarry(campaign, event);
  if (isReport(event)) return applyReport(campaign, event.data);
  const { type, data } = event;
  switch (type) {
    case 'CharactersReserved':
      return applyReservation(campaign, data.combat, data.stakes, data.request);
    case 'OutcomeRestated':
      return applyRestatement(campaign, data, data.outcome);
    case 'SpoilsDealt':
      return applySpoils(campaign, data);
    case 'ShareReceived': {
      updateParticipant(campaign, data, (was) => withPart(was, { share: data.share }));
      const one = characterById(campaign, data.character);
      return void campaign.roster.set(normalizeId(data.character), { ...one, ...data.totals });
    }
    case 'ConditionsKept': {
      const names = data.kept.map(({ name }) => name);
      updateParticipant(campaign, data, (was) => ({
        ...withPart(was, { kept: data.kept }),
        keeps: { names, clock: was.keeps?.clock ?? campaign.clock },
      }));
      return setStatus(campaign, data, { conditions: data.conditions });
    }
    case 'MonsterAdded':
      return void campaign.bestiary.set(normalizeId(data.id), data);
    case 'MonsterRemoved':
      return void campaign.bestiary.delete(normalizeId(data.id));
    case 'EncounterPrepared':
      return void campaign.encounters.set(normalizeId(data.name), data);
    case 'EncounterRemoved':
      return void campaign.encounters.delete(normalizeId(data.name));
    case 'FightAbandoned':
      campaign.fights.delete(data.combat);
      return void campaign.unsettled.delete(data.combat);
    case 'CampaignFounded':
    case 'SettingsChanged':
      campaign.settings = data;
      campaign.foundedAt ||= at;
      return;
    case 'ChronicleWritten':
    case 'RestSkipped':
      return;
    default:
      throw new Error('No campaign event is of this type');
  }
}

import { displayName, inWords, normalizeId } from '#engine';
import { xpToDeal } from '../carry-over/spoils.js';
import { blankCampaign, type Campaign, characterById, nameOf } from '../state/campaign.js';
import {
  type CampaignEntry,
  type CampaignEvent,
  type CarryEvent,
  isCarry,
  isChange,
  isReport,
  type ReportEvent,
} from '../state/events.js';
import { evolve } from '../state/evolve.js';
import { rulesetOf } from '../state/overrides.js';
import { conditionNames } from '../state/status.js';
import { describeChange } from './describe-change.js';
import { describeShare, describeStatus } from './describe-status.js';
import type { DescribedEvent } from './view-types.js';

function describeCarry(before: Campaign, { type, data: { combat, character, vigour } }: CarryEvent): string {
  const one = characterById(before, character);
  const fight = before.fights.get(combat)?.report;
  if (!vigour) return `${nameOf(one)} stays as before, though ${fight?.name} has changed.`;
  const standing = `${nameOf(one)} is ${describeStatus(one.sheet, { ...one, ...vigour }, one)}`;
  if (fight?.archived) return `Without ${fight.name}, ${standing}.`;
  return `After ${type === 'OutcomeCarried' ? '' : 'a correction to '}${fight?.name}, ${standing}.`;
}

type AftermathEvent = Extract<CampaignEvent, { type: 'ShareReceived' | 'ConditionsKept' | 'RestSkipped' }>;

function describeAftermath(before: Campaign, { type, data }: AftermathEvent): string {
  const who = nameOf(characterById(before, data.character));
  const fight = before.fights.get(data.combat);
  const name = fight?.report?.name;
  if (type === 'RestSkipped') return `${who} does not rest, being in the open fight ${name}.`;
  if (type === 'ConditionsKept') {
    const kept = inWords(conditionNames(data.kept));
    return kept ? `After ${name}, ${who} stays ${kept}.` : `${who} keeps no condition from ${name} after all.`;
  }
  const again = fight?.participants.get(data.character)?.carried.share ? ' in place of the share before' : '';
  return `${who} gets ${describeShare(data.share)} from ${name}${again}, and now has ${describeShare(data.totals)}.`;
}

const REPORTED: Partial<Record<ReportEvent['type'], string>> = {
  FightOpened: 'begins',
  FightSettled: 'ends',
  FightReopened: 'goes on after all',
  FightCorrected: 'is corrected',
  FightArchived: 'is archived',
  FightRestored: 'counts again',
};

/** A sentence that describes an event, or none if the event is only bookkeeping. */
function describeEvent(before: Campaign, event: CampaignEvent): string | undefined {
  if (isChange(event)) return describeChange(before, event);
  if (isCarry(event)) return describeCarry(before, event);
  if (isReport(event)) return REPORTED[event.type] && `${event.data.name} ${REPORTED[event.type]}.`;
  switch (event.type) {
    case 'CampaignFounded':
    case 'SettingsChanged': {
      const { name, ruleset, dice, deathAt } = event.data;
      const verb = event.type === 'CampaignFounded' ? 'begins' : 'goes on';
      return `${name} ${verb}, under ${typeof ruleset === 'string' ? `the ${ruleset} rules` : `its own rules (${rulesetOf(ruleset)!.document.name})`}, with ${dice} dice and death at ${deathAt} hp.`;
    }
    case 'SpoilsDealt': {
      const report = before.fights.get(event.data.combat)?.report;
      const all = describeShare({ xp: xpToDeal(report?.xp ?? 0, event.data), coins: event.data.coins });
      return `The spoils of ${report?.name} are dealt out: ${all}.`;
    }
    case 'ShareReceived':
    case 'ConditionsKept':
    case 'RestSkipped':
      return describeAftermath(before, event);
    case 'MonsterAdded': {
      const { id, name } = event.data;
      return `${displayName(id, name)} is ${before.bestiary.has(normalizeId(id)) ? 'rewritten in' : 'written into'} the bestiary.`;
    }
    case 'MonsterRemoved':
      return `${displayName(event.data.id, before.bestiary.get(normalizeId(event.data.id))?.name)} is struck from the bestiary.`;
    case 'EncounterPrepared':
      return `The encounter ${event.data.name} is prepared.`;
    case 'EncounterRemoved':
      return `The encounter ${event.data.name} is dropped.`;
    case 'ChronicleWritten':
      return event.data.note;
    default:
      return undefined;
  }
}

/** Describes the entries' events. It applies each to `campaign`, which must be a copy from before the first. */
export function describeEvents(entries: readonly CampaignEntry[], campaign = blankCampaign()): DescribedEvent[] {
  return entries.flatMap(({ seq, at, events }) =>
    events.flatMap((event) => {
      const text = describeEvent(campaign, event);
      const { character, combat } = event.data as Pick<DescribedEvent, 'character' | 'combat'>;
      evolve(campaign, event, at);
      if (text === undefined) return [];
      const one = character === undefined ? undefined : campaign.roster.get(normalizeId(character));
      const after = one && { hp: one.hp, xp: one.xp, coins: one.coins };
      return { seq, at, type: event.type, text, character, combat, after };
    }),
  );
}

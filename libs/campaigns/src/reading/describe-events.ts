import { counted, inWords } from '#engine';
import { blankCampaign, type Campaign, characterById, nameOf } from '../state/campaign.js';
import {
  type CampaignEntry,
  type CampaignEvent,
  type CarryEvent,
  type ChangeEvent,
  type CharacterSheet,
  type CharacterStatus,
  isCarry,
  isChange,
  isReport,
  type ReportEvent,
} from '../state/events.js';
import { evolve } from '../state/evolve.js';
import { descendingNumbers } from './descending-numbers.js';
import type { DescribedEvent } from './view-types.js';

function describeStatus({ hp, spent, dead }: CharacterStatus): string {
  const spells = Object.entries(spent).map(([spell, count]) => `${counted(count, 'slot')} of ${spell}`);
  return dead ? 'dead' : `at ${hp} hp${spells.length > 0 ? `, with ${inWords(spells)} spent` : ''}`;
}

const shown = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** A sheet's fields, with armour class and attack bonus in the scale that the table reads. */
function fieldsAsRead({ settings }: Campaign, sheet: CharacterSheet): [string, unknown][] {
  const numbers = descendingNumbers(settings, sheet);
  if (!numbers) return Object.entries(sheet);
  const { ac, descendingAc, attackBonus, thac0, ...rest } = sheet;
  return Object.entries({ ...rest, AC: numbers.descendingAc, THAC0: numbers.thac0 });
}

function describeChange(before: Campaign, { type, data }: ChangeEvent): string {
  const { sheet, hp, gain = 0, spent } = data;
  if (type === 'CharacterEnrolled') return `${sheet?.name ?? data.character} joins the company, with ${hp} hp.`;
  const was = characterById(before, data.character);
  const who = nameOf(was);
  const now = hp ?? was.hp + gain;
  const old = new Map(fieldsAsRead(before, was.sheet));
  const edits = [
    ...(sheet ? fieldsAsRead(before, sheet) : [])
      .filter(([field, value]) => shown(value) !== shown(old.get(field)))
      .map(([field, value]) => (typeof value === 'object' ? `new ${field}` : `${field} ${shown(value)}`)),
    ...(now === was.hp ? [] : [`${now} hp`]),
    ...(spent ? ['new slots'] : []),
  ];
  return {
    CharacterEdited: `${who} now has ${inWords(edits) || 'the same sheet'}.`,
    LevelChanged: `${who} is now of level ${sheet?.level ?? 1}, with ${now} of ${sheet?.maxHp} hp.`,
    CharacterRested: `${who} rests, and is at ${now} hp.`,
    CharacterKilled: `${who} dies.`,
    CharacterRaised: `${who} lives again, with ${now} hp.`,
    CharacterRetired: `${who} retires.`,
    CharacterRecalled: `${who} comes out of retirement.`,
  }[type];
}

function describeCarry(before: Campaign, { type, data: { combat, character, vigour } }: CarryEvent): string {
  const who = nameOf(characterById(before, character));
  const fight = before.fights.get(combat)?.report;
  if (!vigour) return `${who} stays as before, though ${fight?.name} has changed.`;
  if (fight?.archived) return `Without ${fight.name}, ${who} is ${describeStatus(vigour)}.`;
  return type === 'OutcomeCarried'
    ? `After ${fight?.name}, ${who} is ${describeStatus(vigour)}.`
    : `After a correction to ${fight?.name}, ${who} is ${describeStatus(vigour)}.`;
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
      return `${name} ${verb}, under the ${ruleset} rules, with ${dice} dice and death at ${deathAt} hp.`;
    }
    case 'MonsterAdded':
      return `${event.data.name ?? event.data.id} is written into the bestiary.`;
    case 'MonsterRemoved':
      return `${event.data.id} is struck from the bestiary.`;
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
      return text === undefined ? [] : { seq, at, type: event.type, text, character, combat };
    }),
  );
}

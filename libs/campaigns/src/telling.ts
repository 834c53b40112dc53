import { counted, inWords } from '#engine';
import { blankCampaign, type Campaign, member, nameOf } from './campaign.js';
import {
  type CampaignEntry,
  type CampaignEvent,
  type CarryEvent,
  type ChangeEvent,
  type CharacterStatus,
  isCarrying,
  isChange,
  isReport,
  type ReportEvent,
} from './events.js';
import { evolve } from './evolve.js';
import type { Happening } from './views.js';

function state({ hp, spent, dead }: CharacterStatus): string {
  const spells = Object.entries(spent).map(([spell, count]) => `${counted(count, 'slot')} of ${spell}`);
  return dead ? 'dead' : `at ${hp} hp${spells.length > 0 ? `, with ${inWords(spells)} spent` : ''}`;
}

const shown = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

function tellChange(before: Campaign, { type, data }: ChangeEvent): string {
  const { sheet, hp, gain = 0, spent } = data;
  if (type === 'CharacterEnrolled') return `${sheet?.name ?? data.character} joins the company, with ${hp} hp.`;
  const was = member(before, data.character);
  const who = nameOf(was);
  const now = hp ?? was.hp + gain;
  const old = new Map(Object.entries(was.sheet));
  const edits = [
    ...Object.entries(sheet ?? {})
      .filter(([field, value]) => shown(value) !== shown(old.get(field)))
      .map(([field, value]) => (typeof value === 'object' ? `new ${field}` : `${field} ${value}`)),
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

function tellCarrying(before: Campaign, { type, data: { combat, character, vigour } }: CarryEvent): string {
  const who = nameOf(member(before, character));
  const fight = before.fights.get(combat)?.report;
  if (!vigour) return `${who} stays as before, though ${fight?.name} has changed.`;
  if (fight?.archived) return `Without ${fight.name}, ${who} is ${state(vigour)}.`;
  return type === 'OutcomeCarried'
    ? `After ${fight?.name}, ${who} is ${state(vigour)}.`
    : `After a correction to ${fight?.name}, ${who} is ${state(vigour)}.`;
}

const REPORTED: Partial<Record<ReportEvent['type'], string>> = {
  FightOpened: 'begins',
  FightSettled: 'ends',
  FightReopened: 'goes on after all',
  FightCorrected: 'is corrected',
  FightArchived: 'is archived',
  FightRestored: 'counts again',
};

/** A sentence on an event, or none for bookkeeping. */
function tell(before: Campaign, event: CampaignEvent): string | undefined {
  if (isChange(event)) return tellChange(before, event);
  if (isCarrying(event)) return tellCarrying(before, event);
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

/** Tells entries, applying each to `campaign` as it goes. */
export function happenings(entries: readonly CampaignEntry[], campaign = blankCampaign()): Happening[] {
  return entries.flatMap(({ seq, at, events }) =>
    events.flatMap((event) => {
      const text = tell(campaign, event);
      const { character, combat } = event.data as Pick<Happening, 'character' | 'combat'>;
      evolve(campaign, event, at);
      return text === undefined ? [] : { seq, at, type: event.type, text, character, combat };
    }),
  );
}

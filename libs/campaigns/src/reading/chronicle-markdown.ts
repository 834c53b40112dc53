import { filterEvents, type Link, PlayerKnowledge } from '#access';
import { asMarkdown } from '#combats';
import { type Combatant, CombatantDowned, counted, type GameEvent, inWords, NoteMade, type Timeline } from '#engine';
import type { CampaignView, CharacterView, DescribedEvent, FightSummary } from './view-types.js';

const OMITTED_EVENTS = [
  'EncounterPrepared',
  'EncounterRemoved',
  'RestSkipped',
  'MonsterAdded',
  'MonsterRemoved',
  'SettingsChanged',
  'FightSettled',
  'DiscrepancyDismissed',
];

const ANY_READER: Link = { id: '', role: 'spectator', name: '', characters: [] };

const dayOf = (at: string): string => at.slice(0, 10);

/** For example, "Aldo, Mira and 3 × goblin". */
function listCombatants(combatants: readonly Combatant[]): string {
  const groups = new Map<string, Combatant[]>();
  for (const one of combatants) {
    const group = one.sheet.group ?? one.id;
    groups.set(group, [...(groups.get(group) ?? []), one]);
  }
  return inWords(
    [...groups].map(([id, all]) => (all.length > 1 ? `${all.length} × ${id}` : (all[0]?.sheet.name ?? id))),
  );
}

/** A fight as a chapter. Whoever is still hidden, and notes that a spectator would not get, are left out. */
export function chapterOf({ id, name, startedAt, status, rounds, winner }: FightSummary, timeline?: Timeline): string {
  const seen = timeline?.combat.combatants.filter(({ hidden }) => !hidden) ?? [];
  const byId = new Map(seen.map((one) => [one.id, one]));
  const sides = [...new Set(seen.map(({ side }) => side))];
  const cast = sides
    .map((side) => `${side} (${listCombatants(seen.filter((one) => one.side === side))})`)
    .join(' against ');
  const winnerSeen = winner !== null && sides.includes(winner) ? winner : 'a side unseen';
  const ending = winner === null ? 'with no winner' : `won by ${winnerSeen}`;
  const result = status === 'open' ? 'It goes on.' : `It ended after ${counted(rounds, 'round')}, ${ending}.`;
  const known = timeline && new PlayerKnowledge(ANY_READER, timeline);

  function moment(event: GameEvent): string[] {
    if (NoteMade.is(event)) return known && filterEvents(known, [event]).length > 0 ? [event.data.note] : [];
    if (!CombatantDowned.is(event)) return [];
    const [fallen, feller] = [byId.get(event.data.target), byId.get(event.data.by ?? '')];
    if (!fallen || (fallen.sheet.character ?? feller?.sheet.character) === undefined) return [];
    return [feller ? `${feller.sheet.name} fells ${fallen.sheet.name}.` : `${fallen.sheet.name} falls.`];
  }

  const moments = (timeline?.effectiveEntries ?? [])
    .flatMap(({ events }) => events)
    .flatMap((event) => moment(event).map((text) => `- Round ${event.round}: ${asMarkdown(text)}`));
  const opening = `${dayOf(startedAt)}, combat \`${id}\`. ${cast && `${asMarkdown(cast)}. `}${asMarkdown(result)}`;
  return [`## ${asMarkdown(name)}`, opening, moments.join('\n')].filter(Boolean).join('\n\n');
}

function standingOf({ dead, retired, fight, hp }: CharacterView): string {
  if (dead) return 'dead';
  if (retired) return 'retired';
  if (fight) return `in ${fight.name}`;
  return hp > 0 ? 'ready' : 'down';
}

function rosterRow(character: CharacterView): string {
  const { name, level, hp, maxHp } = character;
  const cells = [name, character.class ?? '', String(level), `${hp} of ${maxHp}`, standingOf(character)];
  return `| ${cells.map(asMarkdown).join(' | ')} |`;
}

/** The campaign from its first day: `chapters` by combat, what happened between them, and the roster now. */
export function chronicleOf(
  { name, characters }: CampaignView,
  events: readonly DescribedEvent[],
  chapters: ReadonlyMap<string, string>,
): string {
  const parts = [`# ${asMarkdown(name)}\n`];
  const unopened = new Set(chapters.keys());
  let listing = false;
  for (const { type, at, text, combat } of events) {
    if (combat !== undefined && unopened.delete(combat)) {
      parts.push(`${listing ? '\n' : ''}${chapters.get(combat)}\n`);
      listing = false;
    } else if (!OMITTED_EVENTS.includes(type) && (combat === undefined || chapters.has(combat))) {
      if (!listing && unopened.size < chapters.size) parts.push('### Afterwards\n');
      parts.push(`- ${dayOf(at)}: ${asMarkdown(text)}`);
      listing = true;
    }
  }
  if (characters.length > 0) {
    const head = '| Character | Class | Level | Hit points | Now |\n| --- | --- | --- | --- | --- |';
    parts.push(`${listing ? '\n' : ''}## The roster\n`, head, ...characters.map(rosterRow));
  }
  return `${parts.join('\n').trimEnd()}\n`;
}

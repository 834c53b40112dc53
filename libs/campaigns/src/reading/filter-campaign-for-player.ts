import { type IdentifiedCaller, type Link, PlayerKnowledge } from '#access';
import { type CombatRepository, ignoreUnreadable } from '#combats';
import { combatName, normalizeId } from '#engine';
import { charactersAmong } from '../state/campaign.js';
import type { CampaignView, CharacterView, FightSummary } from './view-types.js';

interface FilteredFight {
  readonly summary: FightSummary;
  /** The characters in the fight whose hit points the link's holder knows. */
  readonly familiar: readonly string[];
}

/** The log is read only if the fight is open or hides someone. If it is damaged, no winner or character shows. */
async function filterFight(
  combats: CombatRepository,
  link: Link,
  { hidden, ...summary }: FightSummary,
): Promise<FilteredFight> {
  if (summary.status === 'ended' && !hidden) return { summary, familiar: [] };
  const log = await combats.open(summary.id).catch(ignoreUnreadable);
  if (!log) return { summary: { ...summary, name: combatName({}), winner: null, characters: [] }, familiar: [] };
  const known = new PlayerKnowledge(link, log.timeline);
  const { combat } = log.timeline;
  const characters = charactersAmong(combat.combatants.filter(({ id }) => known.sees(id)));
  return {
    summary: {
      ...summary,
      name: known.fightName(),
      winner: summary.status === 'ended' ? known.winnerOf(combat) : null,
      characters,
    },
    familiar: charactersAmong(combat.combatants.filter(({ id }) => known.familiar.has(id))),
  };
}

/** Any other character may be a player's enemy in the next fight, so a player gets only their own sheets. */
function filterCharacter(
  link: Link,
  character: CharacterView,
  fights: ReadonlyMap<string, FilteredFight>,
): CharacterView {
  const { id, name, level, dead, retired } = character;
  const there = fights.get(character.fight?.id ?? '');
  const fight =
    character.fight && there?.familiar.includes(id) ? { ...character.fight, name: there.summary.name } : null;
  if (link.role === 'spectator' || link.characters.some((own) => normalizeId(own) === normalizeId(id)))
    return { ...character, notes: undefined, fight };
  return { id, name, class: character.class, level, dead, retired, slots: {}, fight } as CharacterView;
}

/** Filters a campaign for a link's holder, who gets no bestiary, encounters, notes or discrepancies, and nobody who is hidden. */
export async function filterCampaign(
  combats: CombatRepository,
  { link }: IdentifiedCaller,
  view: CampaignView,
): Promise<CampaignView> {
  if (!link) return view;
  const fights = new Map<string, FilteredFight>();
  for (const summary of view.combats) fights.set(summary.id, await filterFight(combats, link, summary));
  const { id, seq, name, ruleset, options, dice, armour, deathAt, timeZone, foundedAt } = view;
  return {
    ...{ id, seq, name, ruleset, options, dice, armour, deathAt, timeZone, foundedAt },
    characters: view.characters.map((character) => filterCharacter(link, character, fights)),
    combats: [...fights.values()].map(({ summary }) => summary),
    bestiary: [],
    encounters: [],
    discrepancies: [],
  };
}

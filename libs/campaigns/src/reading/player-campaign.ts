import { type IdentifiedCaller, type Link, PlayerKnowledge } from '#access';
import type { CombatRepository } from '#combats';
import { type Combatant, normalizeId } from '#engine';
import { Problem } from '#input';
import type { CampaignView, CharacterView, FightSummary } from '../views.js';

interface SeenFight {
  readonly summary: FightSummary;
  /** The characters in it whose hit points the link knows. */
  readonly familiar: readonly string[];
}

const charactersOf = (combatants: readonly Combatant[]): string[] =>
  combatants.flatMap(({ sheet }) => sheet.character ?? []);

/** Only a fight that is open or hides someone needs its log. Of a damaged one nothing can be told. */
async function seenFight(
  shelf: CombatRepository,
  link: Link,
  { hidden, ...summary }: FightSummary,
): Promise<SeenFight> {
  if (summary.status === 'ended' && !hidden) return { summary, familiar: [] };
  const log = await shelf.open(summary.id).catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
  });
  if (!log) return { summary: { ...summary, winner: null, characters: [] }, familiar: [] };
  const known = new PlayerKnowledge(link, log.timeline);
  const { combat } = log.timeline;
  const characters = charactersOf(combat.combatants.filter(({ id }) => known.sees(id)));
  return {
    summary: { ...summary, winner: summary.status === 'ended' ? known.winnerOf(combat) : null, characters },
    familiar: charactersOf(combat.combatants.filter(({ id }) => known.familiar.has(id))),
  };
}

/** Any other character may be a player's enemy in the next fight, so a player gets only their own sheets. */
function seenCharacter(link: Link, character: CharacterView, fights: ReadonlyMap<string, SeenFight>): CharacterView {
  const { id, name, level, dead, retired } = character;
  const fight = fights.get(character.fight?.id ?? '')?.familiar.includes(id) ? character.fight : null;
  if (link.role === 'spectator' || link.characters.some((own) => normalizeId(own) === normalizeId(id)))
    return { ...character, fight };
  return { id, name, class: character.class, level, dead, retired, slots: {}, fight } as CharacterView;
}

/** A campaign without what is the referee's: its bestiary, its discrepancies, and whoever is hidden in its fights. */
export async function seenCampaign(
  shelf: CombatRepository,
  { link }: IdentifiedCaller,
  view: CampaignView,
): Promise<CampaignView> {
  if (!link) return view;
  const fights = new Map<string, SeenFight>();
  for (const summary of view.combats) fights.set(summary.id, await seenFight(shelf, link, summary));
  const { id, seq, name, ruleset, options, dice, deathAt, foundedAt } = view;
  return {
    ...{ id, seq, name, ruleset, options, dice, deathAt, foundedAt },
    characters: view.characters.map((character) => seenCharacter(link, character, fights)),
    combats: [...fights.values()].map(({ summary }) => summary),
    bestiary: [],
    discrepancies: [],
  };
}

import { type Campaign, type Character, type Engagement, member, type Part } from './campaign.js';
import type { Carried, CharacterStatus } from './events.js';
import { spending, spentOf } from './slots.js';

/** What a fight, as last reported, does to one character. An open one has done no more than was taken from it. */
function outcomeOf({ report, deathAt }: Engagement, part: Part): CharacterStatus {
  if (!report || (!report.ended && !report.archived)) return part.taken;
  const end = report.archived ? undefined : report.characters.find(({ character }) => character === part.character);
  if (!end) return { hp: part.hp, spent: {}, dead: false };
  return { hp: Math.min(end.hp, part.maxHp), spent: end.spent, dead: end.hp <= deathAt };
}

export const spellsOf = (...vigours: readonly CharacterStatus[]): string[] => [
  ...new Set(vigours.flatMap(({ spent }) => Object.keys(spent))),
];

export const alike = (one: CharacterStatus, other: CharacterStatus): boolean =>
  one.hp === other.hp &&
  one.dead === other.dead &&
  spellsOf(one, other).every((spell) => spentOf(one.spent, spell) === spentOf(other.spent, spell));

/** A character after the difference between two outcomes. Whatever was set outright since, as by a rest, stays. */
function shifted(
  character: Character,
  combat: string,
  { taken, since }: Part,
  outcome: CharacterStatus,
): CharacterStatus {
  const { sheet, hp, spent, dead, diedIn, hpSetAt, slotsSetAt } = character;
  const more = (spell: string): number => spentOf(outcome.spent, spell) - spentOf(taken.spent, spell);
  return {
    hp: hpSetAt > since ? hp : Math.min(sheet.maxHp, hp + outcome.hp - taken.hp),
    spent: slotsSetAt > since ? spent : spending(sheet.spells, ({ id }) => spentOf(spent, id) + more(id)),
    dead: outcome.dead === taken.dead ? dead : outcome.dead || (dead && diedIn !== combat),
  };
}

/** For each character whose outcome the roster has not taken from a fight: that, and how taking it would leave them. */
export function owing(campaign: Campaign, fight: Engagement): Required<Carried>[] {
  return [...fight.parts.values()].flatMap((part) => {
    const { character, taken } = part;
    const outcome = outcomeOf(fight, part);
    if (alike(outcome, taken)) return [];
    const vigour = shifted(member(campaign, character), fight.id, part, outcome);
    return [{ combat: fight.id, character, outcome, vigour }];
  });
}

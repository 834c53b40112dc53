import { Problem } from '#input';
import { type Campaign, type Character, characterById, characterNamed, nameOf, openFightOf } from './campaign.js';

export function checkNotInOpenFight(campaign: Campaign, id: string, besides?: string): void {
  const other = openFightOf(campaign, id, besides);
  if (!other) return;
  const who = nameOf(characterById(campaign, id));
  throw new Problem(409, `${who} is in the open fight "${other.name}" (${other.combat}). End or archive that first.`);
}

/** Refuses a character who is in an open fight, whose end would overwrite the change. */
export function characterToChange(campaign: Campaign, typed: string, path = 'character'): Character {
  const character = characterNamed(campaign, typed, path);
  checkNotInOpenFight(campaign, character.sheet.id);
  return character;
}

export function checkAliveAndActive(campaign: Campaign, id: string): void {
  const character = characterById(campaign, id);
  if (character.dead) throw new Problem(409, `${nameOf(character)} is dead. The campaign's "raise" brings them back.`);
  if (character.retired)
    throw new Problem(409, `${nameOf(character)} has retired. The campaign's "recall" brings them back.`);
}

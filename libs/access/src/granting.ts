import { type Combat, idsOf, inWords, matchName, membersOf, normalizeId, suggestName } from '#engine';
import { invalid } from '#input';
import type { LinkInput } from './link-input.js';
import type { Link } from './link.js';

/** Whom a link may name: a combat's combatants, or the characters on a campaign's roster. */
export type Cast = { readonly combat: Combat } | { readonly roster: readonly string[] };

function charactersNamed(cast: Cast, typed: string, path: string): string[] {
  const known = 'roster' in cast ? cast.roster : [...cast.combat.names.values()];
  const id = matchName(typed, known);
  if (id === undefined) throw invalid(path, `Nobody here is called "${typed}". ${suggestName(typed, known)}`);
  return 'roster' in cast ? [id] : idsOf(membersOf(cast.combat, id));
}

/** A campaign's sides are named anew in each fight, so only a combat's can be checked. */
function sideNamed(cast: Cast, typed: string): string {
  if ('roster' in cast) return normalizeId(typed);
  const side = matchName(typed, cast.combat.sides);
  if (side === undefined) throw invalid('side', `"${typed}" is not a side. ${suggestName(typed, cast.combat.sides)}`);
  return side;
}

/** What the referee asked for, with each name spelled as it was first given. */
export function grantOf({ role, name, characters: typed = [], side }: LinkInput, cast: Cast): Omit<Link, 'id'> {
  if (role === 'spectator') {
    if (typed.length > 0)
      throw invalid('characters', 'A spectator has no characters. Leave them out, or make the role "player".');
    return {
      role,
      name: name ?? 'A spectator',
      characters: [],
      ...(side !== undefined && { side: sideNamed(cast, side) }),
    };
  }
  if (side !== undefined) throw invalid('side', 'A player is on the side of their characters. Leave "side" out.');
  const characters = [...new Set(typed.flatMap((one, at) => charactersNamed(cast, one, `characters.${at}`)))];
  if (characters.length === 0)
    throw invalid('characters', 'A player needs at least one character. Name one, or make the role "spectator".');
  return { role, name: name ?? `the player of ${inWords(characters.slice(0, 3))}`, characters };
}

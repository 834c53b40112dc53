import { type CommandPosition, problemOf } from '#combats';
import {
  actionFor,
  type AnyCommand,
  bindIds,
  catchRefusal,
  type Combat,
  type Combatant,
  type Command,
  idsOf,
  isAbleInStep,
  isNext,
  isUp,
  listOf,
  normalizeId,
  type Selector,
} from '#engine';
import { Problem } from '#input';
import type { Link } from '../permissions/link.js';
import { isOwn, seenBy } from '../player-view/player-knowledge.js';

/** The combat with only the visible combatants' names, so that a hidden name is refused like an unknown one. */
function withOnlyNamesOf(combat: Combat, seen: readonly Combatant[]): Combat {
  const names = seen.flatMap(({ id, side, sheet }) => [id, side, sheet.group ?? id]);
  return {
    ...combat,
    indexOf: new Map(seen.map(({ id, index }) => [id, index])),
    names: new Map(names.map((name) => [normalizeId(name), name])),
  };
}

/** The commands of a player whose `actor` may be a group, a side or a list. */
const TAKE_SEVERAL = ['declare', 'pass', 'save', 'rollInitiative'];

const isIn = (name: string, { id, side, sheet }: Combatant): boolean => [id, side, sheet.group].includes(name);

/** Expands groups and sides to their visible members that fit. If none fits, all stay in, for the rules to refuse. */
function expandGroups(seen: readonly Combatant[], whom: Selector, fits: (one: Combatant) => boolean): Selector {
  const ids = [...new Set(listOf(whom))].flatMap((name) => {
    const members = seen.filter((one) => isIn(name, one));
    const fit = members.filter(fits);
    return idsOf(fit.length > 0 ? fit : members);
  });
  return ids.length === 1 && ids[0] === whom ? whom : [...new Set(ids)];
}

function mayAim(combat: Combat, command: AnyCommand, target: Combatant): boolean {
  const first = { ...command, actor: listOf(command.actor)[0] };
  return catchRefusal(() => actionFor(combat, command).targetObjection?.(combat, first, target)) === undefined;
}

/** Turns the names in a player's command into ids. Throws if an actor is not the player's own, or a name is hidden. */
export function bindVisibleNames(link: Link, combat: Combat, typed: Command, where: CommandPosition): Command {
  const seen = seenBy(link, combat);
  const bound = catchRefusal(() => bindIds<AnyCommand>(withOnlyNamesOf(combat, seen), typed));
  if ('refusal' in bound) throw problemOf(bound.refusal, where);

  const { type, actor = [], targets } = bound;
  const stranger = seen.find((one) => !isOwn(link, one) && listOf(actor).some((name) => isIn(name, one)));
  if (stranger) throw new Problem(403, `${stranger.id} is not yours to play. GET /me lists your characters.`, where);

  const isDue = (one: Combatant): boolean =>
    type === 'pass' ? isNext(combat, one) : type === 'declare' ? isAbleInStep(combat, one) : isUp(one);
  const command = { ...bound, actor: TAKE_SEVERAL.includes(type) ? expandGroups(seen, actor, isDue) : actor };
  if (targets === undefined) return command as Command;
  return { ...command, targets: expandGroups(seen, targets, (one) => mayAim(combat, command, one)) } as Command;
}

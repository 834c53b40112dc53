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
  listOf,
  normalizeId,
  type Selector,
} from '#engine';
import { Problem } from '#input';
import type { Link } from './link.js';
import { isOwn, seenBy } from './player-view/player-knowledge.js';

/** The combat with no name in it but those of the seen, so that a hidden one is as unknown as any other. */
function withOnly(combat: Combat, seen: readonly Combatant[]): Combat {
  const names = seen.flatMap(({ id, side, sheet }) => [id, side, sheet.group ?? id]);
  return {
    ...combat,
    indexOf: new Map(seen.map(({ id, index }) => [id, index])),
    names: new Map(names.map((name) => [normalizeId(name), name])),
  };
}

const isIn = (name: string, { id, side, sheet }: Combatant): boolean => [id, side, sheet.group].includes(name);

/** Groups and sides as their seen members that `fit`, or all of those if none does, for the rules to refuse. */
function spelledOut(seen: readonly Combatant[], whom: Selector, fits: (one: Combatant) => boolean): Selector {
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

/** A player's command with its names bound. Its actors are the player's own, and it names nobody hidden. */
export function namedBy(link: Link, combat: Combat, typed: Command, where: CommandPosition): Command {
  const seen = seenBy(link, combat);
  const bound = catchRefusal(() => bindIds<AnyCommand>(withOnly(combat, seen), typed));
  if ('refusal' in bound) throw problemOf(bound.refusal, where);

  const { type, actor = [], targets } = bound;
  const stranger = seen.find((one) => !isOwn(link, one) && listOf(actor).some((name) => isIn(name, one)));
  if (stranger) throw new Problem(403, `${stranger.id} is not yours to play. GET /me lists your characters.`, where);

  const isDue = (one: Combatant): boolean => (type === 'pass' ? isNext(combat, one) : isAbleInStep(combat, one));
  const command = { ...bound, actor: type === 'declare' || type === 'pass' ? spelledOut(seen, actor, isDue) : actor };
  if (targets === undefined) return command as Command;
  return { ...command, targets: spelledOut(seen, targets, (one) => mayAim(combat, command, one)) } as Command;
}

import { escapeRegExp } from 'es-toolkit';
import { type AccessPolicy, problemOf, sampleDice, type UncommittedEntries } from '#combats';
import {
  type Combat,
  type Command,
  decide,
  type DecisionResult,
  type GivenCommand,
  idsOf,
  LIMITS,
  listOf,
  type Need,
  normalizeId,
  type Refusal,
  type Selector,
} from '#engine';
import { Problem } from '#input';
import {
  isRefereesRoll,
  OWN_COMMANDS,
  PLAYER_COMMANDS,
  PLAYER_FIELDS,
  TABLE_FIELDS,
} from '../permissions/allowed-commands.js';
import type { Link } from '../permissions/link.js';
import { isOwn, PlayerKnowledge } from '../player-view/player-knowledge.js';
import { authorizeOwnCommand } from './authorize-own-command.js';
import { bindVisibleNames } from './bind-visible-names.js';
import { whyNotTheirRoll } from './own-rolls.js';

/** A modifier that beats any armour class and any penalties together. */
const SURE_HIT = 100 * LIMITS.number;

function whyForbidden(combat: Combat, link: Link, command: GivenCommand): string | undefined {
  if (link.role !== 'player') return 'A spectator only watches. The referee can make you a link as a player.';
  const ownFields = OWN_COMMANDS.get(command.type);
  if (ownFields) {
    const field = Object.keys(command).find((one) => !ownFields.includes(one));
    return field && `A player's ${command.type} takes no "${field}". Leave it out.`;
  }
  if (!PLAYER_COMMANDS.has(command.type)) return `Only the referee may send ${command.type}.`;
  const field = Object.keys(command).find((one) => !PLAYER_FIELDS.has(one) && !TABLE_FIELDS.has(one));
  if (field !== undefined) return `Only the referee may send "${field}". Leave it out, and ask for a ruling.`;
  const { actor, weapon, spell } = command as { actor?: unknown; weapon?: unknown; spell?: unknown };
  if (typeof weapon === 'object' || typeof spell === 'object')
    return 'Only the referee may give a weapon or a spell whole. Name one that your character has.';
  if (listOf(actor as Selector | undefined).length === 0)
    return `A player sends ${command.type} for a character of their own. Name it in "actor".`;
  return isRefereesRoll(combat, command.type)
    ? "The first initiative roll ends declaring, and so is the referee's. Roll once the referee has."
    : undefined;
}

/**
 * Decides the command as if its attack hit, left its target up and met no save, so that the result depends on no armour
 * class, no hit points and no die to come.
 */
function decideAsHit(combat: Combat, command: Command): DecisionResult {
  const rolls = Object.entries(command.dice ?? {});
  const dice = Object.fromEntries(rolls.map(([name, roll]) => [name, normalizeId(name) === 'attack' ? 20 : roll]));
  const attacks = command.type === 'attack' || command.type === 'shoot';
  const sure = attacks ? { ...command, modifier: SURE_HIT, multiplier: Number.EPSILON, dice } : command;
  return decide(combat, { ...sure, saved: [] }, { seq: 0, roller: sampleDice() });
}

const needsOf = ({ refusal }: { refusal: Refusal }): readonly Need[] =>
  (refusal.kind === 'rule' && refusal.needs) || [];

/**
 * Replaces the text of a refusal that would name someone hidden. What it repeats of the player's own words does not
 * count, or guessing a name would show whether it is there.
 */
function filterRefusal(known: PlayerKnowledge, command: Command, refusal: Refusal): Refusal {
  if (refusal.kind !== 'rule') return refusal;
  const { action, spell, weapon, weapons, wield, art } = command as unknown as Record<string, unknown>;
  const own = [action, spell, weapon, weapons, wield, art].flat().filter((word) => typeof word === 'string');
  const rest = own.reduce(
    (text, word) => text.replace(new RegExp(`(?<!\\p{L})${escapeRegExp(word)}(?!\\p{L})`, 'gu'), ''),
    refusal.detail,
  );
  if (!known.quotesUnseen(rest)) return refusal;
  return { ...refusal, detail: `This cannot be done now (${refusal.rule}). Ask the referee.` };
}

function dependsOnDiceOrHp(outcome: DecisionResult): boolean {
  if ('refusal' in outcome) return needsOf(outcome).length > 0;
  return outcome.events.some(({ data }) => 'roll' in data || 'hp' in data);
}

/**
 * Returns a player's command as it is to be decided, or throws a `Problem`. An attempt that leaves no entry must not
 * depend on a die or on an enemy's numbers, or a player could learn them by trying again and again.
 */
export function authorizeCommand(
  link: Link,
  log: Pick<UncommittedEntries, 'combat' | 'timeline'>,
  typed: GivenCommand,
  { mayBeDiscarded, ...where }: Parameters<AccessPolicy['authorize']>[2],
): GivenCommand {
  const { combat } = log;
  const refusal = (detail: string): Problem => new Problem(403, detail, where);
  const reason = whyForbidden(combat, link, typed);
  if (reason) throw refusal(reason);
  if (OWN_COMMANDS.has(typed.type)) {
    authorizeOwnCommand(link, log.timeline(), typed, where);
    return typed;
  }

  const bound = bindVisibleNames(link, combat, typed as Command, where);
  const playing = idsOf(combat.combatants.filter((one) => isOwn(link, one)));
  const notTheirs = whyNotTheirRoll(combat, playing, bound);
  if (notTheirs) throw refusal(notTheirs);
  const command = combat.dice === 'table' || combat.sideDice.size > 0 ? { ...bound, playing } : bound;
  const outcome = decideAsHit(combat, command);
  if (mayBeDiscarded && dependsOnDiceOrHp(outcome))
    throw refusal('A player sends a command that rolls, wounds or heals by itself, and not as a dry run.');
  if (!('refusal' in outcome)) return command;
  throw problemOf(filterRefusal(new PlayerKnowledge(link, log.timeline()), command, outcome.refusal), where);
}

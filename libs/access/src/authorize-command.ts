import { type CommandPosition, problemOf, sampleDice, type UncommittedEntries } from '#combats';
import {
  type Combat,
  type Command,
  type Correction,
  decide,
  type DecisionResult,
  LIMITS,
  type Need,
  normalizeId,
  type Refusal,
} from '#engine';
import { Problem } from '#input';
import type { Link } from './link.js';
import { namedBy } from './naming.js';
import { PlayerKnowledge } from './player-view/player-knowledge.js';
import { PLAYERS_COMMANDS, PLAYERS_FIELDS, TABLE_FIELDS } from './players-commands.js';

/** More than any armour class and any penalties together. */
const SURE_HIT = 100 * LIMITS.number;

export interface Sending extends CommandPosition {
  /** It is a dry run, or in a list of several, which a later command can have refused. */
  readonly mayBeDiscarded: boolean;
}

function forbidden(combat: Combat, link: Link, command: Command | Correction): string | undefined {
  if (link.role !== 'player') return 'A spectator only watches. The referee can make you a link as a player.';
  if (!PLAYERS_COMMANDS.has(command.type)) return `Only the referee may send ${command.type}.`;
  const field = Object.keys(command).find(
    (one) => !PLAYERS_FIELDS.has(one) && !(combat.dice === 'table' && TABLE_FIELDS.has(one)),
  );
  if (field === undefined) return undefined;
  return TABLE_FIELDS.has(field)
    ? `The server rolls in this combat, so a player brings no "${field}". Leave it out.`
    : `Only the referee may send "${field}". Leave it out, and ask for a ruling.`;
}

/** What the command would come to if it hit, which does not depend on the armour class or on a coming die. */
function trial(combat: Combat, command: Command): DecisionResult {
  const dice = Object.entries(command.dice ?? {}).map(([name, roll]) => [
    name,
    normalizeId(name) === 'attack' ? 20 : roll,
  ]);
  const strikes = command.type === 'attack' || command.type === 'shoot';
  const sure = strikes
    ? { ...command, modifier: SURE_HIT, dice: Object.fromEntries(dice) as Command['dice'] }
    : command;
  return decide(combat, sure, { seq: 0, roller: sampleDice() });
}

const needsOf = ({ refusal }: { refusal: Refusal }): readonly Need[] =>
  (refusal.kind === 'rule' && refusal.needs) || [];

/** A rule's refusal in fewer words, if its own would name anyone hidden. */
function discreet(known: PlayerKnowledge, refusal: Refusal): Refusal {
  if (refusal.kind !== 'rule' || !known.betrays(refusal.detail)) return refusal;
  return { ...refusal, detail: `This cannot be done now (${refusal.rule}). Ask the referee.` };
}

function isChancy(outcome: DecisionResult): boolean {
  if ('refusal' in outcome) return needsOf(outcome).length > 0;
  return outcome.events.some(({ data }) => 'roll' in data || 'hp' in data);
}

/**
 * A player's command as it is to be decided, or a problem. Nothing that a player can try without leaving an entry may
 * depend on a die or on an enemy's numbers, or trying again and again would show them.
 */
export function authorizeCommand(
  link: Link,
  log: Pick<UncommittedEntries, 'combat' | 'timeline'>,
  typed: Command | Correction,
  { mayBeDiscarded, ...where }: Sending,
): Command {
  const { combat } = log;
  const refusal = (detail: string): Problem => new Problem(403, detail, where);
  const bar = forbidden(combat, link, typed);
  if (bar) throw refusal(bar);
  const casters = 'The roll keepSpell belongs to the caster who is interrupted. Ask the referee to enter this one.';
  if (Object.keys(typed.dice ?? {}).some((name) => normalizeId(name) === 'keepspell')) throw refusal(casters);

  const command = namedBy(link, combat, typed as Command, where);
  const outcome = trial(combat, command);
  if (mayBeDiscarded && isChancy(outcome))
    throw refusal('A player sends a command that rolls, wounds or heals by itself, and not as a dry run.');
  if (!('refusal' in outcome)) return command;
  if (needsOf(outcome).some(({ name }) => name === 'keepSpell')) throw refusal(casters);
  throw problemOf(discreet(new PlayerKnowledge(link, log.timeline()), outcome.refusal), where);
}

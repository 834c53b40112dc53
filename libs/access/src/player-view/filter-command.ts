import { type Command, type DecidedEntry, type EffectiveEntry, isBookkeeping, isCorrection } from '#engine';
import { isSecret, seenEvent } from './filter-event.js';
import type { PlayerKnowledge } from './player-knowledge.js';

type Given = Pick<DecidedEntry, 'seq' | 'command' | 'events'>;

/** Shown as they are. Rolls and amounts are not here: the events tell what may be told of them. */
const PLAIN = [
  ...['type', 'action', 'spell', 'weapon', 'weapons', 'wield', 'art', 'segments', 'count', 'rest', 'to', 'until'],
  ...['name', 'rounds', 'helpless', 'roll'],
];
const NAMING = ['actor', 'actors', 'target', 'targets', 'saved', 'side'];
const WORDS = ['note', 'reason', 'override'];

const fieldsOf = (command: object): Record<string, unknown> => command as Record<string, unknown>;

const namesIn = (value: unknown): string[] => [(value ?? []) as string | string[]].flat();

/** Whether all of an entry's own deed is withheld, or any of it is a secret declaration. */
function isVeiled(known: PlayerKnowledge, { command, events }: Given): boolean {
  const deeds = events.filter((event) => !isBookkeeping(event) && event.type !== 'RuleOverridden');
  return (
    namesIn(fieldsOf(command).actor).some((id) => !known.sees(id)) ||
    events.some((event) => isSecret(known, event)) ||
    (deeds.length > 0 && !deeds.some((event) => seenEvent(known, event)))
  );
}

/** Whether what was said about an entry can be shown, which it cannot if it may be about anything withheld. */
export function isOpenlySaid(known: PlayerKnowledge, given: Given): boolean {
  const command = fieldsOf(given.command);
  const isHiddenJoin = given.events.some(
    ({ type, data }) => type === 'CombatantJoined' && !known.sees(data.actor as string),
  );
  const namesUnseen = NAMING.some((field) => !namesIn(command[field]).every(known.sees));
  const isPrivate =
    command.private === true || fieldsOf(known.timeline.effectiveEntry(given.seq)?.command ?? {}).private === true;
  return !isPrivate && !isHiddenJoin && !namesUnseen && !isVeiled(known, given);
}

/** A player's own words are not searched for hidden names, or guessing one would show whether it is there. */
function isByPlayer({ timeline }: PlayerKnowledge, seq: number, field: string, words: string): boolean {
  const entry = timeline.entries[seq];
  return entry?.by.role === 'player' && fieldsOf(entry.command)[field] === words;
}

/** A command of play as a player or a spectator may see it. Descriptions of combatants and corrections never show. */
export function seenCommand(known: PlayerKnowledge, given: Given): EffectiveEntry['command'] | undefined {
  const { seq, command } = given;
  if (command.type === 'create' || command.type === 'join' || isCorrection(command) || isVeiled(known, given))
    return undefined;
  const whole = fieldsOf(command);
  const seen: Record<string, unknown> = {};
  for (const field of PLAIN) if (whole[field] !== undefined) seen[field] = whole[field];
  for (const field of NAMING) {
    const names = namesIn(whole[field]).filter(known.sees);
    if (names.length > 0) seen[field] = Array.isArray(whole[field]) ? names : names[0];
  }
  for (const field of isOpenlySaid(known, given) ? WORDS : []) {
    const words = whole[field];
    if (typeof words === 'string' && (isByPlayer(known, seq, field, words) || !known.betrays(words)))
      seen[field] = words;
  }
  return seen as unknown as Command;
}

import { type Decided, type GameEvent, isCorrection, isQuiet, RULINGS, tell, type Timeline } from '#engine';
import { Standing } from '../combats/standing.js';
import { tagged, wordsOf } from './words.js';

/** One sentence of a round, and the words that find it. */
export interface Mention {
  readonly round: number;
  readonly seq: number;
  readonly at: string;
  readonly text: string;
  readonly words: readonly string[];
}

const PARTS = ['actor', 'actors', 'caster', 'who', 'by', 'target', 'targets', 'members'];

function nameWords(name: string): string[] {
  return wordsOf(name).flatMap((word) => [word, tagged('name', word)]);
}

const ofNames = new WeakMap<object, readonly string[]>();

function namesIn({ data }: GameEvent, { members }: Standing): string[] {
  const words: string[] = [];
  const add = (id: unknown): void => {
    const member = members.get(id as string);
    if (!member) return;
    if (!ofNames.has(member))
      ofNames.set(member, [...new Set([member.id, member.name, member.kin].flatMap(nameWords))]);
    words.push(...(ofNames.get(member) ?? []));
  };
  for (const part of PARTS) {
    const named = data[part];
    if (Array.isArray(named)) named.forEach(add);
    else if (named !== undefined) add(named);
  }
  return words;
}

/** What finds every round of a combat. */
export function openingWords(combat: { id: string; name: string; campaign: string | null }): string[] {
  const { id, name, campaign } = combat;
  return [tagged('combat', id), ...(campaign === null ? [] : [tagged('campaign', campaign)]), ...nameWords(name)];
}

/** Of a line; or of a correction, which speaks only of what the referee asked for, and why. */
export function mentionsOf({ seq, command, events }: Decided, at: string, standing: Standing): Mention[] {
  const ruling = isCorrection(command);
  const told = events.filter((event) => (ruling ? RULINGS.some((kind) => kind.is(event)) : !isQuiet(event)));
  const mentions = told.map((event): Mention => {
    const text = tell(event);
    const type = event.type.toLowerCase();
    const words = [...wordsOf(text), ...namesIn(event, standing), type, tagged('type', type)];
    return { round: event.round, seq, at, text, words };
  });
  const { note } = command as { note?: string };
  const round = (told[0] ?? events[0])?.round ?? 1;
  if (note && !mentions.some(({ text }) => text.includes(note)))
    mentions.push({ round, seq, at, text: `Note: ${note}`, words: wordsOf(note) });
  return mentions;
}

/** All that stands of the rounds from `first` to `last`. */
export function mentionsSince(timeline: Timeline, first: number, last = Infinity): Mention[] {
  const { lines, corrections, entries, combat } = timeline;
  const standing = Standing.of(combat);
  const start = lines.findLastIndex(({ events }) => (events.at(-1)?.round ?? first) < first) + 1;
  const within = ({ round }: { round: number }): boolean => round >= first && round <= last;
  return [...lines.slice(start), ...corrections]
    .filter(({ events }) => events.some(within))
    .flatMap((one) => mentionsOf(one, entries[one.seq]?.at ?? '', standing))
    .filter(within);
}

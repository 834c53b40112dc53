import { CombatEnded, type GameEvent, type Roll, type Sheet } from '#engine';
import type { PlayerKnowledge } from './player-knowledge.js';
import { OPEN_EVENTS } from './visible-fields.js';

/** A copy of an event's data, from which the filter removes fields. */
interface Data {
  [field: string]: unknown;
  actor?: string;
  target?: string;
  by?: string;
  actors?: readonly string[];
  roll?: Roll;
  sheet?: Partial<Sheet>;
  pools?: readonly { readonly members: readonly string[] }[];
}

/** An event is withheld if any id in one of these fields is unseen. */
const SUBJECTS = ['actor', 'target', 'caster', 'who', 'side', 'sides'];
/** An event is withheld if every id in one of these fields is unseen. */
const DOERS = ['actors', 'next'];
/** These fields are shown without their unseen ids. */
const LISTS = [...DOERS, 'targets', 'seats', 'members', 'closing'];

const NUMBERS = ['hp', 'ac', 'acModifiers'];

/** Further fields that give away a stranger's hit points. A healing's amount does, since it stops at `maxHp`. */
const HP_CLUES = new Map([
  ['CombatantJoined', ['roll', 'modifiers']],
  ['Healed', ['amount']],
]);

export const idsIn = (value: unknown): string[] => [(value ?? []) as string | string[]].flat();

function leaveOut(data: Data, fields: readonly string[]): void {
  for (const field of fields) delete data[field];
}

function isUnseen({ sees }: PlayerKnowledge, data: Data): boolean {
  const noneSeen = (ids: string[]): boolean => ids.length > 0 && !ids.some(sees);
  return (
    SUBJECTS.some((field) => !idsIn(data[field]).every(sees)) || DOERS.some((field) => noneSeen(idsIn(data[field])))
  );
}

/** Whether the event is another side's declaration before the reveal. A pass in that phase counts as one. */
export function isSecret(known: PlayerKnowledge, event: GameEvent): boolean {
  if ((event.type !== 'ActionDeclared' && event.type !== 'Passed') || !known.isSealed(event)) return false;
  return !idsIn(event.data.actor ?? event.data.actors).every((id) => known.allies.has(id) || !known.sees(id));
}

/** Whether the event is private, or is an earlier version of a note or roll that a correction has made private. */
function isPrivate({ timeline }: PlayerKnowledge, { type, seq, data }: GameEvent): boolean {
  const command = timeline.effectiveEntry(seq)?.command;
  const isWhole =
    (type === 'NoteMade' && command?.type === 'note') || (type === 'DiceRolled' && command?.type === 'roll');
  return data.private === true || (isWhole && command.private === true);
}

function dropStrangersNumbers(known: PlayerKnowledge, type: string, data: Data): void {
  if (known.familiar.has(data.target ?? data.actor ?? '')) return;
  leaveOut(data, [...NUMBERS, ...(HP_CLUES.get(type) ?? [])]);
  if (data.sheet) data.sheet = { name: data.sheet.name, group: data.sheet.group, class: data.sheet.class };
}

/** Removes who did it, and with what, if the doer is unseen. An interrupted caster's roll is their own, and stays. */
function dropUnseenAgent(known: PlayerKnowledge, data: Data): void {
  if (data.by === undefined || known.sees(data.by)) return;
  leaveOut(data, ['by', 'with', 'modifiers', ...('caster' in data ? [] : ['roll'])]);
}

function dropUnseenNames(known: PlayerKnowledge, data: Data): void {
  const { sees } = known;
  for (const field of LISTS) if (data[field]) data[field] = idsIn(data[field]).filter(sees);
  if (data.pools)
    data.pools = data.pools
      .map(({ members }) => ({ members: members.filter(sees) }))
      .filter(({ members }) => members.length > 0);
  if (data.roll) {
    const { shared, ...roll } = data.roll;
    data.roll = known.namesUnseen(roll.name) ? { ...roll, name: 'roll' } : roll;
  }
  if (typeof data.why === 'string' && known.namesUnseen(data.why)) data.why = 'the referee knows why';
  if (typeof data.reason === 'string' && known.namesUnseen(data.reason)) delete data.reason;
}

/** An `end` that was taken back shows no winner, since the state at that moment is no longer at hand. */
function winnerIn(known: PlayerKnowledge, event: GameEvent): string | null {
  const isInForce = known.timeline.effectiveEntry(event.seq)?.events.some(({ type }) => type === event.type);
  return isInForce ? known.winnerOf(known.timeline.combat) : null;
}

/** One event as a player or a spectator may see it, judged by itself; nothing if it is withheld. */
export function filterEvent(known: PlayerKnowledge, event: GameEvent): GameEvent | undefined {
  const { type, data: whole } = event;
  const fields = OPEN_EVENTS.get(type);
  if (!fields || isUnseen(known, whole) || isSecret(known, event) || isPrivate(known, event)) return undefined;
  if (typeof whole.note === 'string' && known.namesUnseen(whole.note)) return undefined;

  const data: Data = {};
  for (const field of fields) if (whole[field] !== undefined) data[field] = whole[field];
  dropStrangersNumbers(known, type, data);
  dropUnseenAgent(known, data);
  dropUnseenNames(known, data);
  if (type === CombatEnded.type) data.winner = winnerIn(known, event);
  // The refusal's own words may tell of anything that the entry held.
  if (type === 'EntryDropped') data.detail = `It is now refused under ${String(data.rule)}.`;
  return { ...event, data };
}

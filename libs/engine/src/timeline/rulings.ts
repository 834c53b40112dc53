import {
  bindIds,
  C11,
  type Combat,
  type Command,
  type Correction,
  type EventDefinition,
  normalizeId,
  type GameEvent,
  idsOf,
  membersOf,
  reject,
  sortedEntries,
} from '../combat/index.js';
import { type DecidedEntry, isCorrection } from './entry.js';
import { amended, standingCorrections } from './intents.js';
import { CorrectionWithdrawn, EntryAmended, EntryInserted, EntryRetracted } from './revisions.js';
import { stepOf } from './step-key.js';
import type { Timeline } from './timeline.js';

/** Turns what the referee asks of an earlier entry into the events that say so. */

type Log = Timeline<DecidedEntry>;

/** An event of the correction that would come next in the log. */
export function stamp<D extends object>({ seq, combat }: Log, kind: EventDefinition<D>, data: D): GameEvent {
  return {
    type: kind.type,
    seq: seq + 1,
    round: combat.round,
    phase: combat.step.phase,
    rule: C11.id,
    data: data as GameEvent['data'],
  };
}

function entryAt(log: Log, seq: number): DecidedEntry {
  return log.entries[seq] ?? reject('seq', `There is no entry ${seq}. The log runs from 0 to ${log.seq}.`);
}

/** The entry, if it can be retracted or amended. */
function correctable(log: Log, seq: number): DecidedEntry {
  const entry = entryAt(log, seq);
  if (seq === 0)
    reject('seq', 'Entry 0 is the creation, which stays. Use join, leave, damage or heal, or start a new combat.');
  if (isCorrection(entry.command) && !standingCorrections(log.corrections).includes(entry)) {
    reject(
      'seq',
      `The correction in entry ${seq} has been withdrawn already. Retract the entry that withdrew it to bring it back.`,
    );
  }
  if (!isCorrection(entry.command)) standing(log, seq);
  return entry;
}

function standing(log: Log, seq: number): number {
  if (log.effectiveEntry(seq)) return seq;
  const by = log.superseded.findLast(({ line }) => line.seq === seq)?.by;
  return reject(
    'seq',
    `Entry ${seq} has not stood since the correction in entry ${by}. Retract that one to bring it back.`,
  );
}

function lastPlayed(log: Log): number {
  const last = log.entries.findLast(({ seq, step }) => step && log.effectiveEntry(seq));
  return (
    last?.seq ??
    reject(
      'type',
      'There is nothing to undo: only the creation and corrections are left. Retract a correction by its seq.',
    )
  );
}

/** A roll brought for a group or a side also replaces those that the entry had for its members. */
function covering(combat: Combat, old: Command, command: Command): Command {
  if (command.type !== 'rollInitiative' || old.type !== command.type || !command.dice) return command;
  const members = (name: string): string[] => idsOf(membersOf(combat, combat.names.get(normalizeId(name)) ?? name));
  const brought = sortedEntries(command.dice).map(([name, roll]) => ({ name, roll, members: members(name) }));
  brought.sort((a, b) => a.members.length - b.members.length);
  const covered = Object.keys(old.dice ?? {}).flatMap((name) => {
    const own = members(name);
    const over = brought.find((one) => own.length > 0 && own.every((id) => one.members.includes(id)));
    return over && !brought.some((one) => normalizeId(one.name) === normalizeId(name))
      ? [[name, over.roll] as const]
      : [];
  });
  return { ...command, dice: { ...Object.fromEntries(covered), ...command.dice } };
}

function amendment(log: Log, seq: number, command: Command, why: { reason?: string }): GameEvent {
  const combat = log.stateBefore(log.indexOf(standing(log, seq)));
  const old = log.effectiveEntry(seq)?.command as Command;
  return stamp(log, EntryAmended, { seq, command: covering(combat, old, bindIds(combat, command)), ...why });
}

/** A plain command in the place of a correction amends the entry that it put in, or is its amendment done over. */
function redone(log: Log, { seq, events }: DecidedEntry, command: Command, why: { reason?: string }): GameEvent[] {
  for (const event of events) {
    if (EntryInserted.is(event)) return [amendment(log, seq, command, why)];
    if (!EntryAmended.is(event)) continue;
    const again = amendment(log, event.data.seq, amended(event.data.command, command), why);
    return [stamp(log, CorrectionWithdrawn, { seq, ...why }), again];
  }
  return reject(
    'command',
    `Entry ${seq} takes another entry back. Retract it, or put another correction in its place.`,
  );
}

export const bringsDice = ({ dice = {} }: Correction): boolean => Object.keys(dice).length > 0;

export function rulingsOf(log: Log, correction: Correction): GameEvent[] {
  if (bringsDice(correction))
    reject('dice', `${correction.type} rolls nothing itself. Put the rolls in the command that it brings.`);
  const reason = correction.reason ?? correction.note;
  const why = reason === undefined ? {} : { reason };
  if (correction.type === 'undo') return [stamp(log, EntryRetracted, { seq: lastPlayed(log), ...why })];

  if (correction.type === 'insert') {
    const after =
      log.entries.slice(0, entryAt(log, correction.seq).seq + 1).findLast(({ seq }) => log.effectiveEntry(seq))?.seq ??
      0;
    const combat = log.stateBefore(log.indexOf(after) + 1);
    const command = bindIds(combat, correction.command);
    return [stamp(log, EntryInserted, { after, command, step: stepOf(combat, command), ...why })];
  }

  const entry = correctable(log, correction.seq);
  const { seq } = entry;
  const ofCorrection = isCorrection(entry.command);
  if (correction.type === 'retract')
    return [stamp(log, ofCorrection ? CorrectionWithdrawn : EntryRetracted, { seq, ...why })];
  const { command } = correction;
  if (!isCorrection(command))
    return ofCorrection ? redone(log, entry, command, why) : [amendment(log, seq, command, why)];
  if (!ofCorrection)
    reject(
      'command.type',
      `Entry ${seq} is no correction, so ${command.type} cannot take its place. Send ${command.type} by itself.`,
    );
  return [stamp(log, CorrectionWithdrawn, { seq, ...why }), ...inPlaceOf(log, entry, { ...why, ...command })];
}

/** The rulings of a correction that takes the place of another, judged on the log as it would be without that one. */
function inPlaceOf(log: Log, entry: DecidedEntry, correction: Correction): GameEvent[] {
  const own = entry.events.find((event) => EntryRetracted.is(event));
  const again = correction.type === 'undo' || (correction.type !== 'insert' && correction.seq === own?.data.seq);
  if (own && again) {
    const why = correction.reason === undefined ? {} : { reason: correction.reason };
    const { seq } = own.data;
    if (correction.type !== 'amend') return [stamp(log, EntryRetracted, { seq, ...why })];
    if (!isCorrection(correction.command))
      return [stamp(log, EntryAmended, { seq, command: correction.command, ...why })];
  }
  const rulings = rulingsOf(log, correction);
  if (rulings.some((event) => CorrectionWithdrawn.is(event)))
    reject('command.seq', 'One entry can withdraw one correction. Send the other by itself.');
  return rulings;
}

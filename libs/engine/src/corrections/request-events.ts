import type { Command, Correction } from '../commands/commands.js';
import { bindIds, sortedEntries } from '../decider/bind-ids.js';
import {
  CorrectionWithdrawn,
  EntryAmended,
  EntryInserted,
  EntryRetracted,
  EntryVanished,
} from '../log/correction-events.js';
import { type DecidedEntry, isCorrection, isDispute } from '../log/entry.js';
import type { Timeline } from '../log/timeline.js';
import { C11 } from '../rules/referee-rule.js';
import { reject } from '../rules/refusal.js';
import type { GameEvent } from '../state/game-event.js';
import { idsOf, membersOf } from '../state/lookup.js';
import type { Combat, EventDefinition } from '../state/ruleset.js';
import { normalizeId } from '../text/names.js';
import { amended, standingCorrections } from './placed-commands.js';
import { stepOf } from './step-key.js';

type Log = Timeline<DecidedEntry>;

/** Makes an event of the correction or dispute that will be the log's next entry. */
export function correctionEvent<D extends object>({ seq, combat }: Log, kind: EventDefinition<D>, data: D): GameEvent {
  return {
    type: kind.type,
    seq: seq + 1,
    round: combat.round,
    phase: combat.step.phase,
    rule: C11.id,
    data: data as GameEvent['data'],
  };
}

export function entryAt(log: Log, seq: number): DecidedEntry {
  return log.entries[seq] ?? reject('seq', `There is no entry ${seq}. The log runs from 0 to ${log.seq}.`);
}

/** The entry at `seq`. Refuses the correction unless that entry can be retracted or amended. */
function correctable(log: Log, seq: number): DecidedEntry {
  const entry = entryAt(log, seq);
  if (seq === 0)
    reject('seq', 'Entry 0 is the creation, which stays. Use join, leave, damage or heal, or start a new combat.');
  if (isDispute(entry.command))
    reject(
      'seq',
      `Entry ${seq} is part of a dispute, which stays on record. Correct entry ${String(entry.events[0]?.data.seq)}, or let it stand.`,
    );
  if (isCorrection(entry.command) && !standingCorrections(log.corrections).includes(entry)) {
    reject(
      'seq',
      `The correction in entry ${seq} has been withdrawn already. Retract the entry that withdrew it to bring it back.`,
    );
  }
  if (!isCorrection(entry.command)) requireInForce(log, seq);
  return entry;
}

function requireInForce(log: Log, seq: number): number {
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
function withGroupRolls(combat: Combat, old: Command, command: Command): Command {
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
  const combat = log.stateBefore(log.indexOf(requireInForce(log, seq)));
  const old = log.effectiveEntry(seq)?.command as Command;
  return correctionEvent(log, EntryAmended, {
    seq,
    command: withGroupRolls(combat, old, bindIds(combat, command)),
    ...why,
  });
}

/** Amends a correction with a command of play: changes the entry that it inserted, or replaces its amendment. */
function amendCorrection(
  log: Log,
  { seq, events }: DecidedEntry,
  command: Command,
  why: { reason?: string },
): GameEvent[] {
  for (const event of events) {
    if (EntryInserted.is(event)) return [amendment(log, seq, command, why)];
    if (!EntryAmended.is(event)) continue;
    const again = amendment(log, event.data.seq, amended(event.data.command, command), why);
    return [correctionEvent(log, CorrectionWithdrawn, { seq, ...why }), again];
  }
  return reject(
    'command',
    `Entry ${seq} takes another entry back. Retract it, or put another correction in its place.`,
  );
}

export const bringsDice = ({ dice = {} }: Correction): boolean => Object.keys(dice).length > 0;

/** Checks what the referee asks of an earlier entry, and gives the events that record the request. */
export function requestEventsOf(log: Log, correction: Correction): GameEvent[] {
  if (bringsDice(correction))
    reject('dice', `${correction.type} rolls nothing itself. Put the rolls in the command that it brings.`);
  const reason = correction.reason ?? correction.note;
  const why = reason === undefined ? {} : { reason };
  if (correction.type === 'undo') return [correctionEvent(log, EntryRetracted, { seq: lastPlayed(log), ...why })];

  if (correction.type === 'insert') {
    const after =
      log.entries.slice(0, entryAt(log, correction.seq).seq + 1).findLast(({ seq }) => log.effectiveEntry(seq))?.seq ??
      0;
    const combat = log.stateBefore(log.indexOf(after) + 1);
    const command = bindIds(combat, correction.command);
    return [correctionEvent(log, EntryInserted, { after, command, step: stepOf(combat, command), ...why })];
  }

  const entry = correctable(log, correction.seq);
  const { seq } = entry;
  const ofCorrection = isCorrection(entry.command);
  if (correction.type === 'retract' && correction.onward) {
    const later = log.effectiveEntries.slice(log.indexOf(seq) + 1);
    if (!log.effectiveEntry(seq))
      reject('onward', `Entry ${seq} is a correction, and has no place in the fight to go on from. Leave out onward.`);
    return [
      correctionEvent(log, EntryRetracted, { seq, onward: true, ...why }),
      ...later.map((one) => correctionEvent(log, EntryVanished, { seq: one.seq })),
    ];
  }
  if (correction.type === 'retract')
    return [correctionEvent(log, ofCorrection ? CorrectionWithdrawn : EntryRetracted, { seq, ...why })];
  const { command } = correction;
  if (!isCorrection(command))
    return ofCorrection ? amendCorrection(log, entry, command, why) : [amendment(log, seq, command, why)];
  if (!ofCorrection)
    reject(
      'command.type',
      `Entry ${seq} is no correction, so ${command.type} cannot take its place. Send ${command.type} by itself.`,
    );
  return [
    correctionEvent(log, CorrectionWithdrawn, { seq, ...why }),
    ...replaceCorrection(log, entry, { ...why, ...command }),
  ];
}

/** The request events of a correction that takes the place of another, judged as if that one had not been made. */
function replaceCorrection(log: Log, entry: DecidedEntry, correction: Correction): GameEvent[] {
  const own = entry.events.find((event) => EntryRetracted.is(event));
  const again = correction.type === 'undo' || (correction.type !== 'insert' && correction.seq === own?.data.seq);
  if (own && again && !('onward' in correction && correction.onward)) {
    const why = correction.reason === undefined ? {} : { reason: correction.reason };
    const { seq } = own.data;
    if (correction.type !== 'amend') return [correctionEvent(log, EntryRetracted, { seq, ...why })];
    if (!isCorrection(correction.command))
      return [correctionEvent(log, EntryAmended, { seq, command: correction.command, ...why })];
  }
  const requests = requestEventsOf(log, correction);
  if (requests.some((event) => CorrectionWithdrawn.is(event)))
    reject('command.seq', 'One entry can withdraw one correction. Send the other by itself.');
  return requests;
}

import type { DisputeCommand } from '../commands/commands.js';
import { DisputeDismissed, DisputeRaised } from '../log/dispute-events.js';
import { type DecidedEntry, isDispute } from '../log/entry.js';
import type { Timeline } from '../log/timeline.js';
import { reject } from '../rules/refusal.js';
import type { GameEvent } from '../state/game-event.js';
import { correctionEvent, entryAt } from './request-events.js';

/** The events of a dispute, or of the referee's answer to one. There are none for an answer that has been given already. */
export function decideDispute(log: Timeline<DecidedEntry>, { type, seq, reason }: DisputeCommand): GameEvent[] {
  const { command } = entryAt(log, seq);
  const why = reason === undefined ? {} : { reason };
  if (type === 'dispute') {
    if (isDispute(command))
      reject('seq', `Entry ${seq} is itself part of a dispute. Dispute the entry that it is about.`);
    return [correctionEvent(log, DisputeRaised, { seq, ...why })];
  }
  if (command.type !== 'dispute') reject('seq', `Entry ${seq} is no dispute. Name the entry that raised the dispute.`);
  const isAnswered = log.disputes.some((other) => other.command.type === 'letStand' && other.command.seq === seq);
  return isAnswered ? [] : [correctionEvent(log, DisputeDismissed, { seq: command.seq, dispute: seq, ...why })];
}

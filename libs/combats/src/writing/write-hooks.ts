import type { Combat, Fight, GivenCommand } from '#engine';
import type { CombatLog } from '../log/combat-log.js';
import type { CommandPosition } from './command-problems.js';
import type { UncommittedEntries } from './uncommitted-entries.js';
import type { Answer } from './write-answer.js';

/** What a request to a combat asks for. */
export interface WriteRequest {
  readonly fight?: Fight;
  readonly commands: readonly GivenCommand[];
}

/** Lets a combat's campaign take part in one attempt at a write. `CombatWriter` calls the hooks in this order. */
export interface WriteHooks {
  /** Fills in the campaign's defaults, and whole combatants for the characters and monsters that the fight names. */
  resolveFight(fight: Fight): Fight;
  resolveCommand(command: GivenCommand, uncommitted: UncommittedEntries, position: CommandPosition): GivenCommand;
  /** Throws if the campaign does not allow what was decided. */
  check(before: Combat | undefined, uncommitted: UncommittedEntries): void;
  /** Calls `append`, with whatever the campaign must store before it. */
  aroundAppend(append: () => Promise<void>): Promise<void>;
  /** Brings the campaign up to date, and may add to the answer. */
  finish(answer: Answer): Promise<Answer>;
}

export type WriteAttempt = (log: CombatLog, hooks: WriteHooks) => Promise<Answer>;

/** Chooses the hooks for a request, and holds any lock that they need while the attempt runs. */
export interface WriteCoordinator {
  withHooks(log: CombatLog, request: WriteRequest, attempt: WriteAttempt): Promise<Answer>;
}

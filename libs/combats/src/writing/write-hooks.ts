import type { Combat, Command, Correction, Fight } from '#engine';
import type { CombatLog } from '../log/combat-log.js';
import type { Answer } from './answer.js';
import type { CommandPosition } from './problems.js';
import type { UncommittedEntries } from './uncommitted-entries.js';

/** What a request to a combat asks for. */
export interface WriteRequest {
  readonly fight?: Fight;
  readonly commands: readonly (Command | Correction)[];
}

/** Goes with one try at a request, on behalf of the combat's campaign. */
export interface WriteHooks {
  /** With the campaign's defaults, and whole combatants for the characters and monsters that it names. */
  fight(fight: Fight): Fight;
  command(given: Command | Correction, draft: UncommittedEntries, where: CommandPosition): Command | Correction;
  /** Throws if the campaign does not allow what was decided. */
  check(before: Combat | undefined, draft: UncommittedEntries): void;
  store(append: () => Promise<void>): Promise<void>;
  close(answer: Answer): Promise<Answer>;
}

export interface WriteCoordinator {
  attend(
    log: CombatLog,
    asked: WriteRequest,
    work: (log: CombatLog, escort: WriteHooks) => Promise<Answer>,
  ): Promise<Answer>;
}

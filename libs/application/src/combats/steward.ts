import type { Combat, Command, Correction, Fight } from '#engine';
import type { CombatLog } from '../log/combat-log.js';
import type { Answer } from './answer.js';
import type { Draft } from './draft.js';
import type { Whereabouts } from './refusals.js';

/** What a request to a combat asks for. */
export interface Asked {
  readonly fight?: Fight;
  readonly commands: readonly (Command | Correction)[];
}

/** Goes with one try at a request, on behalf of the combat's campaign. */
export interface Escort {
  /** With the campaign's defaults, and whole combatants for the characters and monsters that it names. */
  fight(fight: Fight): Fight;
  command(given: Command | Correction, draft: Draft, where: Whereabouts): Command | Correction;
  /** Throws if the campaign does not allow what was decided. */
  check(before: Combat | undefined, draft: Draft): void;
  store(append: () => Promise<void>): Promise<void>;
  close(answer: Answer): Promise<Answer>;
}

export interface Steward {
  attend(log: CombatLog, asked: Asked, work: (log: CombatLog, escort: Escort) => Promise<Answer>): Promise<Answer>;
}

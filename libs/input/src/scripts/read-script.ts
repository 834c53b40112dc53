import type { Fight, GivenCommand } from '#engine';
import { commandList } from '../commands/read-commands.js';
import { FightInput } from '../fights/fight-input.js';
import { type ErrorLocator, readDocument } from '../text/read-document.js';
import { Optional, readInput } from '../validation/input-class.js';

export class ScriptInput extends FightInput {
  @Optional(commandList(0), 'Played at once. If one is refused, nothing is recorded.')
  commands?: GivenCommand[];
}

export interface Script {
  readonly fight: Fight;
  readonly commands: readonly GivenCommand[];
}

/** Reads a fight that may bring its first `commands`. */
export function readFightAndCommands(typed: unknown): Script {
  const { commands = [], ...fight } = readInput(ScriptInput, typed);
  return { fight, commands };
}

/** Reads a script from its text in YAML or JSON, or from what `readDocument` made of that. Its errors name their lines. */
export function readScript(source: string | ReturnType<typeof readDocument>): Script & ErrorLocator {
  const { value, locate } = typeof source === 'string' ? readDocument(source) : source;
  try {
    return { ...readFightAndCommands(value), locate };
  } catch (error) {
    throw locate(error);
  }
}

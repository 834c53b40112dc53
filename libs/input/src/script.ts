import { isMap, isScalar, isSeq, type ParsedNode } from 'yaml';
import type { Command, Correction, Fight } from '#engine';
import { commandList } from './commands.js';
import { Optional, readInput } from './fields.js';
import { FightInput } from './fight.js';
import { Problem } from './problem.js';
import { normalizeKey } from './shape.js';
import { parseYaml, type YamlText } from './yaml.js';

export class ScriptInput extends FightInput {
  @Optional(commandList(0), 'Played at once. If one is refused, nothing is recorded.')
  commands?: (Command | Correction)[];
}

export interface Script {
  readonly fight: Fight;
  readonly commands: readonly (Command | Correction)[];
}

/** Reads a fight that may bring its first `commands`. */
export function readFightAndCommands(typed: unknown): Script {
  const { commands = [], ...fight } = readInput(ScriptInput, typed);
  return { fight, commands };
}

export interface Located {
  /** A problem with this text, told again with its line. Any other error comes back as it is. */
  readonly locate: (error: unknown) => unknown;
}

/** Reads YAML or JSON text into plain values, without judging them. */
export function readDocument(text: string): { readonly value: unknown } & Located {
  const yaml = parseYaml(text);
  return { value: yaml.value, locate: (error) => (error instanceof Problem ? withLines(error, yaml) : error) };
}

/** Reads a script in YAML or JSON. Its mistakes name their lines. */
export function readScript(text: string): Script & Located {
  const { value, locate } = readDocument(text);
  try {
    return { ...readFightAndCommands(value), locate };
  } catch (error) {
    throw locate(error);
  }
}

function withLines(problem: Problem, yaml: YamlText): Problem {
  const { errors = [], index, line: known } = problem.extras;
  if (known !== undefined || (errors.length === 0 && index === undefined)) return problem;
  const lineOf = (path: string): number => {
    const numbered = index === undefined || /^(\d|commands\b)/.test(path) ? path : `${index}.${path}`;
    const whole = /^\d+(\.|$)/.test(numbered) && !isSeq(yaml.root) ? `commands.${numbered}` : numbered;
    return yaml.lineAt(offsetOf(yaml.root, whole.split('.')) ?? yaml.root?.range[0] ?? 0);
  };
  const located = errors.map((error) => ({ ...error, line: lineOf(error.path) }));
  const line = located[0]?.line ?? lineOf('');
  const detail =
    located.length > 1
      ? located.map((error) => `Line ${error.line}: ${error.message}`).join('\n')
      : `Line ${line}: ${problem.message}`;
  return new Problem(problem.status, detail, {
    ...problem.extras,
    ...(errors.length > 0 && { errors: located }),
    line,
  });
}

/** Where the text has the deepest part of `path` that it has at all. */
function offsetOf(node: ParsedNode | null, path: readonly string[]): number | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return undefined;
  if (isSeq(node)) {
    const item = /^\d+$/.test(step) ? node.items[Number(step)] : undefined;
    return item && (offsetOf(item, rest) ?? item.range[0]);
  }
  if (!isMap(node)) return undefined;
  const pair = node.items.findLast(({ key }) => isScalar(key) && normalizeKey(key.source) === normalizeKey(step));
  if (pair) return offsetOf(pair.value, rest) ?? pair.key.range[0];
  return step === '0' ? offsetOf(node, rest) : undefined;
}

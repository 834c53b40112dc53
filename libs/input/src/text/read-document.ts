import { isMap, isScalar, isSeq, type ParsedNode } from 'yaml';
import { Problem } from '../errors/problem.js';
import { normalizeKey } from '../validation/value-type.js';
import { parseYaml, type ParsedYaml } from './parse-yaml.js';

export interface ErrorLocator {
  /** Adds line numbers to a problem that was found in this text. Any other error comes back as it is. */
  readonly locate: (error: unknown) => unknown;
}

/** Reads YAML or JSON text into plain values, without validating them. */
export function readDocument(text: string): { readonly value: unknown } & ErrorLocator {
  const yaml = parseYaml(text);
  return { value: yaml.value, locate: (error) => (error instanceof Problem ? withLineNumbers(error, yaml) : error) };
}

function withLineNumbers(problem: Problem, yaml: ParsedYaml): Problem {
  const { errors = [], index, line: known } = problem.extras;
  if (known !== undefined || (errors.length === 0 && index === undefined)) return problem;
  const lineOf = (path: string): number => {
    // An error in a command may have a path that starts at that command, or at the list of commands.
    const withIndex = index === undefined || /^(\d|commands\b)/.test(path) ? path : `${index}.${path}`;
    const fromRoot = /^\d+(\.|$)/.test(withIndex) && !isSeq(yaml.root) ? `commands.${withIndex}` : withIndex;
    return yaml.lineAt(offsetOf(yaml.root, fromRoot.split('.')) ?? yaml.root?.range[0] ?? 0);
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

/** The offset in the text of the deepest part of `path` that exists. */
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
  // A single item may stand for a list of one.
  return step === '0' ? offsetOf(node, rest) : undefined;
}

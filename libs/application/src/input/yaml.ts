import { Composer, type CST, isAlias, isMap, isScalar, Lexer, LineCounter, type ParsedNode, Parser } from 'yaml';
import { LIMITS } from '#engine';
import { Problem } from '../problem.js';
import { DEEPEST, isRecord, shortened } from './shape.js';

export interface YamlText {
  readonly value: unknown;
  readonly root: ParsedNode | null;
  lineAt(offset: number): number;
}

type Refuse = (offset: number, message: string, status?: 400 | 413) => never;

/** How many values and characters aliases may unfold to. No text within the size limit has more without them. */
const MOST_UNFOLDED = 2 * LIMITS.requestBytes;

/** Far more than the most combatants and commands need. The parser's memory grows with these, not with bytes. */
const MOST_MARKS = 300_000;

/** Reads one YAML or JSON document into plain values. */
export function parseYaml(text: string): YamlText {
  if (Buffer.byteLength(text) > LIMITS.requestBytes) {
    throw new Problem(413, `A script may have at most ${LIMITS.requestBytes} bytes. Send the later commands apart.`);
  }
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const refuse: Refuse = (offset, message, status = 400) => {
    const line = lineAt(offset);
    throw new Problem(status, `Line ${line}: ${message}`, { line, errors: [{ path: '', message }] });
  };
  const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  let root: ParsedNode | null = null;
  // The library compares each key with every other; `plainValues` finds repeated keys in one pass.
  for (const { errors, contents } of new Composer({ uniqueKeys: false }).compose(tokens(source, lines, refuse))) {
    if (errors[0]) refuse(errors[0].pos[0], `This is not valid YAML or JSON. ${errors[0].message}.`);
    if (!contents || (isScalar(contents) && contents.value === null)) continue;
    if (root) refuse(contents.range[0], 'A second document starts here. Keep one fight to a file.');
    root = contents;
  }
  return { value: plainValues(refuse)(root), root, lineAt };
}

function* tokens(source: string, lines: LineCounter, refuse: Refuse): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let marks = 0;
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error') refuse(token.offset, `This is not valid YAML or JSON. ${token.message}.`);
      yield token;
    }
    if (++marks > MOST_MARKS) refuse(parser.offset, `A script may have ${MOST_MARKS} words, marks and spaces.`, 413);
    if (parser.stack.length > DEEPEST) refuse(parser.offset, `This is nested more than ${DEEPEST} levels deep.`);
  }
  yield* parser.end();
}

function plainValues(refuse: Refuse): (node: ParsedNode | null) => unknown {
  const anchors = new Map<string, { value: unknown; size: number }>();
  let unfolded = 0;

  function plain(node: ParsedNode | null): unknown {
    if (!node) return null;
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor) return refuse(node.range[0], `No anchor &${shortened(node.source)} is complete before this alias.`);
      unfolded += anchor.size;
      if (unfolded > MOST_UNFOLDED) refuse(node.range[0], 'The aliases unfold to more than a script may hold.', 413);
      return anchor.value;
    }
    const before = unfolded++;
    let value: unknown;
    if (isScalar(node)) {
      unfolded += node.source.length;
      // An id such as 007 keeps its spelling; a field that wants a number reads it from the text.
      const exact =
        node.value === null || typeof node.value === 'boolean' || String(node.value as number) === node.source;
      value = exact ? node.value : node.source;
    } else value = isMap(node) ? fields(node.items) : node.items.map(plain);
    if (node.anchor) anchors.set(node.anchor, { value, size: unfolded - before });
    return value;
  }

  function fields(pairs: readonly { key: ParsedNode; value: ParsedNode | null }[]): unknown {
    const own = new Map<string, unknown>();
    const merged: unknown[] = [];
    for (const { key, value } of pairs) {
      const spelled = plain(key);
      const name = isScalar(key) ? key.source : spelled;
      if (typeof name !== 'string') return refuse(key.range[0], 'The name of a field must be text.');
      if (own.has(name)) refuse(key.range[0], `"${shortened(name)}" is given twice. Keep one.`);
      if (name !== '<<') own.set(name, plain(value));
      else
        for (const one of [plain(value)].flat())
          merged.push(isRecord(one) ? one : refuse(key.range[0], '<< takes an object.'));
    }
    return Object.fromEntries([...merged.reverse().flatMap((one) => Object.entries(one as object)), ...own]);
  }

  return plain;
}

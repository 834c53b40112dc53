import { isPlainObject } from 'es-toolkit';
import { type Mistake, readBySchema } from '../documents/read-by-schema.js';
import {
  type RulesetDocument,
  rulesetDocumentSchema,
  type WrittenDocument,
  writtenDocumentSchema,
} from '../documents/ruleset-document.js';
import { DOCUMENT_LIMITS } from '../documents/value-schemas.js';
import { parseOptions } from '../rules/option.js';
import { catchRefusal, RefusalError, reject } from '../rules/refusal.js';
import type { Ruleset } from '../state/ruleset.js';
import { suggestName } from '../text/names.js';
import { BLANK_DOCUMENT } from './classic/shared-clauses.js';
import { checkClauses } from './clauses/check-clauses.js';
import { checkWords } from './clauses/check-words.js';
import { CODED_PROCEDURES, compile } from './compile.js';
import { resolveDocument, writtenPath } from './resolve-document.js';
import { rulesetNamed, RULESETS } from './shipped-rulesets.js';

export type CheckedRuleset = { readonly ruleset: Ruleset } | { readonly mistakes: readonly Mistake[] };

export const noSuchRuleset = (typed: string): string =>
  `There is no ruleset "${typed}". ${suggestName(
    typed,
    RULESETS.map(({ id }) => id),
  )}`;

const NO_FILES = 'Only the command line reads a ruleset from a file. Give the document itself as the ruleset.';

const isTooLong = (value: unknown): boolean => JSON.stringify(value ?? null).length > DOCUMENT_LIMITS.bytes;

const TOO_LONG: Mistake = {
  path: '',
  problem: `is too long. The limit is ${DOCUMENT_LIMITS.bytes} characters, as JSON.`,
  pastLimit: true,
};

/** The documents that have passed the checks, which a fight then need not repeat. */
const sound = new WeakMap<object, Ruleset>();

/** Checks a whole document. The ruleset's document has its options spelled as the ruleset spells them. */
function checkWhole(value: unknown): CheckedRuleset {
  if (isTooLong(value)) return { mistakes: [TOO_LONG] };
  const { data: document, error } = rulesetDocumentSchema.safeParse(value);
  if (error) {
    const mistakes: Mistake[] = [];
    readBySchema(rulesetDocumentSchema, value, '', mistakes);
    const [{ path, message }] = error.issues as [(typeof error.issues)[number]];
    return {
      mistakes: mistakes.length > 0 ? mistakes : [{ path: path.join('.'), problem: `is not valid. ${message}.` }],
    };
  }
  const unfit = checkClauses(document);
  if (unfit.length > 0) return { mistakes: unfit };
  const compiled = catchRefusal(() =>
    compile({ ...document, options: parseOptions(compile(document), document.options) }),
  );
  if ('refusal' in compiled) {
    const { refusal } = compiled;
    return {
      mistakes: [{ path: 'path' in refusal ? refusal.path : '', problem: `cannot be used. ${refusal.detail}` }],
    };
  }
  const taken = CODED_PROCEDURES.find(({ id }) => id === document.procedure)?.rules.map(({ id }) => id) ?? [];
  const mistakes = checkWords(compiled, taken);
  if (mistakes.length > 0) return { mistakes };
  sound.set(compiled.document, compiled);
  return { ruleset: compiled };
}

/** Reads a ruleset document as people write it, and checks all of it. */
export function readRulesetDocument(value: unknown): CheckedRuleset {
  if (isPlainObject(value) && isTooLong(value)) return { mistakes: [TOO_LONG] };
  const found: Mistake[] = [];
  const written = readBySchema(writtenDocumentSchema, value, '', found) as WrittenDocument;
  // The document that this one starts from may supply the rest of a table or a clause.
  const mistakes = found.filter(
    ({ path, problem }) => !(/^(tables|interrupt)\./.test(path) && problem === 'is missing.'),
  );
  if (mistakes.length > 0) return { mistakes };
  const { extends: extended, procedure } = written;
  const base = rulesetNamed(extended ?? procedure ?? '')?.document;
  if (extended !== undefined && !base)
    return { mistakes: [{ path: 'extends', problem: `cannot be used. ${noSuchRuleset(extended)}` }] };
  if (extended !== undefined && procedure !== undefined && procedure !== base?.procedure)
    return { mistakes: [{ path: 'procedure', problem: `cannot be changed: ${extended} has its own. Leave it out.` }] };
  const whole = resolveDocument(written, base ?? BLANK_DOCUMENT, mistakes);
  const checked = mistakes.length > 0 ? { mistakes } : checkWhole(whole);
  if ('ruleset' in checked) return checked;
  return { mistakes: checked.mistakes.map((one) => ({ ...one, path: writtenPath(one.path, written, whole) })) };
}

export const describeMistake = ({ path, problem }: Mistake): string => `${path || 'The document'} ${problem}`;

/** The ruleset that a fight gives by its id or as a document. Throws a refusal if there is none. */
export function rulesetFor(given: string | object, path = 'ruleset'): Ruleset {
  if (typeof given === 'string')
    return rulesetNamed(given) ?? reject(path, /\.(ya?ml|json)$/i.test(given) ? NO_FILES : noSuchRuleset(given));
  if (sound.has(given)) return sound.get(given)!;
  const checked = readRulesetDocument(given);
  if ('ruleset' in checked) return sound.set(given, checked.ruleset).get(given)!;
  const [first] = checked.mistakes as [Mistake];
  const where = first.path ? `${path}.${first.path}` : path;
  return reject(where, describeMistake({ ...first, path: where }));
}

/** Compiles the whole document of a log that comes from outside, after checking all of it. Nothing is respelled. */
export function compileUntrusted(value: unknown): Ruleset | Pick<RefusalError, 'refusal'> {
  return catchRefusal(() => {
    const checked = checkWhole(value);
    if ('mistakes' in checked) reject(checked.mistakes[0]!.path, describeMistake(checked.mistakes[0]!));
    const { options } = value as RulesetDocument;
    if (Object.entries(options).some(([id, one]) => checked.ruleset.document.options[id] !== one))
      reject('options', 'An option or its value is not spelled as the ruleset spells it.');
    return checked.ruleset;
  });
}

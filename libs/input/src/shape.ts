import { Problem } from './problem.js';

/** A schema as OpenAPI 3.0 writes it. */
export type Schema = Readonly<Record<string, unknown>>;

/** What a value must look like: for the reader, for its refusals and for the OpenAPI document. */
export interface ValueType {
  readonly schema: Schema;
  /** Ends the sentence "… must be". */
  readonly expected: string;
  /** The value in its plain form, if it is written in another that people use. Reads the parts of a list or object. */
  normalize(value: unknown, at: InputPath): unknown;
  accepts(value: unknown): boolean;
  /** A further sentence on a value that is not accepted. */
  advise?(value: unknown): string | undefined;
}

interface Mistake {
  readonly path: string;
  readonly message: string;
}

const MOST_MISTAKES = 20;
export const DEEPEST = 24;

/** Where a value stands in the input. All places of one input gather their mistakes together. */
export class InputPath {
  private constructor(
    private readonly mistakes: Mistake[],
    readonly path: string,
    private readonly depth: number,
  ) {}

  /** Runs `reader` from the top of an input, and throws whatever it finds wrong as one problem. */
  static read<T>(reader: (top: InputPath) => unknown): T {
    const top = new InputPath([], '', 0);
    const value = reader(top);
    if (top.mistakes.length > 0) top.giveUp();
    return value as T;
  }

  child(key: string | number): InputPath {
    const place = new InputPath(this.mistakes, this.path ? `${this.path}.${key}` : String(key), this.depth + 1);
    if (place.depth > DEEPEST) place.reject(400, `is nested more than ${DEEPEST} levels deep.`);
    return place;
  }

  /** Notes a mistake. `predicate` is a sentence without its subject: "is missing." */
  addError(predicate: string): void {
    this.mistakes.push(this.mistake(predicate));
    if (this.mistakes.length >= MOST_MISTAKES) this.giveUp();
  }

  /** Refuses the input at once, for this reason alone. */
  reject(status: 400 | 413, predicate: string): never {
    const mistake = this.mistake(predicate);
    throw new Problem(status, mistake.message, { errors: [mistake] });
  }

  private mistake(predicate: string): Mistake {
    return { path: this.path, message: `${this.path || 'The input'} ${predicate}` };
  }

  private giveUp(): never {
    const messages = this.mistakes.slice(0, 3).map(({ message }) => message);
    if (this.mistakes.length > 3) messages.push('There are more mistakes.');
    throw new Problem(400, messages.join(' '), { errors: this.mistakes });
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isAbsent = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');

export const shortened = (text: string): string => (text.length > 64 ? `${text.slice(0, 60)}…` : text);

function shown(value: unknown): string {
  if (isAbsent(value)) return 'empty';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isRecord(value)) return 'an object';
  return typeof value === 'string' ? JSON.stringify(shortened(value)) : String(value);
}

export function describeMismatch(shape: Pick<ValueType, 'expected' | 'advise'>, value: unknown): string {
  const advice = shape.advise?.(value);
  return `must be ${shape.expected}, not ${shown(value)}.${advice ? ` ${advice}` : ''}`;
}

export function readValue(shape: ValueType, typed: unknown, at: InputPath): unknown {
  const value = shape.normalize(typed, at);
  if (!shape.accepts(value)) at.addError(describeMismatch(shape, value));
  return value;
}

/** The form in which `attackBonus`, `Attack Bonus` and `attack_bonus` are one word. */
export const normalizeKey = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

/** Reads a whole input as one type, or throws a problem that lists the mistakes. */
export const readAs = <T>(type: ValueType, typed: unknown): T => InputPath.read((top) => readValue(type, typed, top));

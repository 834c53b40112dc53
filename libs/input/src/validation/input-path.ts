import { type InputError, Problem } from '../errors/problem.js';

const MAX_ERRORS = 20;
export const MAX_DEPTH = 24;

/** The path of a value within an input. All paths of one input share one list of errors. */
export class InputPath {
  private constructor(
    private readonly errors: InputError[],
    readonly path: string,
    private readonly depth: number,
    /** The input comes from a log, so a text in it is a name and never a phrase to be read. */
    readonly isStored: boolean,
  ) {}

  /** Runs `reader` from the root of an input, and throws all the errors that it adds as one problem. */
  static read<T>(reader: (root: InputPath) => unknown, isStored = false): T {
    const root = new InputPath([], '', 0, isStored);
    const value = reader(root);
    if (root.errors.length > 0) root.throwErrors();
    return value as T;
  }

  child(key: string | number): InputPath {
    const child = new InputPath(
      this.errors,
      this.path ? `${this.path}.${key}` : String(key),
      this.depth + 1,
      this.isStored,
    );
    if (child.depth > MAX_DEPTH) child.reject(400, `is nested more than ${MAX_DEPTH} levels deep.`);
    return child;
  }

  /** Adds an error and reads on. `predicate` is a sentence without its subject: "is missing." */
  addError(predicate: string): void {
    this.errors.push(this.toError(predicate));
    if (this.errors.length >= MAX_ERRORS) this.throwErrors();
  }

  /** Refuses the input at once, for this reason alone. */
  reject(status: 400 | 413, predicate: string): never {
    const error = this.toError(predicate);
    throw new Problem(status, error.message, { errors: [error] });
  }

  private toError(predicate: string): InputError {
    return { path: this.path, message: `${this.path || 'The input'} ${predicate}` };
  }

  private throwErrors(): never {
    const messages = this.errors.slice(0, 3).map(({ message }) => message);
    if (this.errors.length > 3) messages.push('There are more mistakes.');
    throw new Problem(400, messages.join(' '), { errors: this.errors });
  }
}

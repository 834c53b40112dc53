import type { InputClass } from '#input';
import { WrongUse } from './failure.js';

/** Reads a command's options as the API reads the same fields. A mistake in them is a wrong use. */
export async function readOptions<T extends object>(Input: InputClass<T>, options: object): Promise<T> {
  const { fieldsOf, Problem, readInput } = await import('#input');
  const names = fieldsOf(Input).map(({ name }) => name);
  try {
    return readInput(Input, Object.fromEntries(Object.entries(options).filter(([key]) => names.includes(key))));
  } catch (error) {
    throw error instanceof Problem ? new WrongUse(error.message) : error;
  }
}

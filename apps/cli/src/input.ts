import type * as Application from '#application';
import { WrongUse } from './failure.js';

/** Reads a command's options as the API reads the same fields. A mistake in them is a wrong use. */
export async function readOptions<T extends object>(
  input: (application: typeof Application) => Application.InputClass<T>,
  options: object,
): Promise<T> {
  const application = await import('#application');
  const Input = input(application);
  const names = application.fieldsOf(Input).map(({ name }) => name);
  try {
    return application.readInput(
      Input,
      Object.fromEntries(Object.entries(options).filter(([key]) => names.includes(key))),
    );
  } catch (error) {
    throw error instanceof application.Problem ? new WrongUse(error.message) : error;
  }
}

import { once } from 'node:events';

/** Control characters but tab and newline, and the marks that turn the direction of a line. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Escapes the characters that a terminal would act on. The escapes are those of JSON, so JSON keeps its meaning. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const print = (text: string): void => void process.stdout.write(`${printable(text)}\n`);

/** Prints part of an export. Its hashes are of the exact bytes, so control characters are escaped only on a terminal. */
export async function printExact(text: string): Promise<void> {
  if (!process.stdout.write(process.stdout.isTTY ? printable(text) : text)) await once(process.stdout, 'drain');
}

export const warn = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

export const printJson = (value: unknown): void => print(JSON.stringify(value, null, 2));

/** Prints `value` as the API would with `--json`, and otherwise as `format` words it. */
export function printResult<T>({ json }: { readonly json?: boolean }, value: T, format: (value: T) => string): void {
  if (json) printJson(value);
  else print(format(value));
}

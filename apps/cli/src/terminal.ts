import { once } from 'node:events';

/** Control characters but tab and newline, and the marks that turn the direction of a line. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out whatever a terminal would obey. In JSON the text still means the same. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const say = (text: string): void => void process.stdout.write(`${printable(text)}\n`);

/** For an export. Its hashes are of the exact bytes, so only a terminal has its control characters spelled out. */
export async function sayExactly(text: string): Promise<void> {
  if (!process.stdout.write(process.stdout.isTTY ? printable(text) : text)) await once(process.stdout, 'drain');
}

export const warn = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

export const sayJson = (value: unknown): void => say(JSON.stringify(value, null, 2));

/** Prints what the API would answer, or else tells it in words. */
export function answer<T>({ json }: { readonly json?: boolean }, value: T, tell: (value: T) => string): void {
  if (json) sayJson(value);
  else say(tell(value));
}

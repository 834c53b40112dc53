import { createReadStream } from 'node:fs';
import { WrongUse } from './failure.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The text of a file of at most `most` bytes. `-` is standard input. */
export async function readText(file: string, most: number): Promise<string> {
  const { Problem, decodeUtf8 } = await import('#input');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > most) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new WrongUse(`${file} cannot be read: ${CAUSES[code] ?? message}.`);
  }
  if (size > most) throw new Problem(413, `${file} is too large. The limit is ${most / 2 ** 20} MiB.`);
  return decodeUtf8(Buffer.concat(chunks));
}

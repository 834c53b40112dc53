import { createReadStream } from 'node:fs';
import { UsageError } from './errors.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads a file, or standard input for `-`. The default limit is that of a request to the API. */
export async function readText(file: string, maxBytes?: number): Promise<string> {
  const { Problem, decodeUtf8 } = await import('#input');
  maxBytes ??= (await import('#engine')).LIMITS.requestBytes;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`${file} cannot be read: ${CAUSES[code] ?? message}.`);
  }
  if (size > maxBytes) throw new Problem(413, `${file} is too large. The limit is ${maxBytes / 2 ** 20} MiB.`);
  return decodeUtf8(Buffer.concat(chunks));
}

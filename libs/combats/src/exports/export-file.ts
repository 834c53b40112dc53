import { randomUUID } from 'node:crypto';
import { read } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LIMITS } from '#engine';
import { StoreUnavailable } from '#event-store';
import { Problem } from '#input';

/** An export in a temporary file. Any thread of the process can read it by its descriptor. */
export interface SpooledFile {
  readonly fd: number;
  readonly size: number;
}

/** An export that can be read more than once: its text, or a file. */
export type ExportFile = string | SpooledFile;

const CHUNK_BYTES = 64 * 1024;
const readAt = promisify(read);

export const importTooLarge = (): Problem =>
  new Problem(413, `An export may have at most ${LIMITS.importBytes / 2 ** 30} GiB. Move more than that with "copy".`);

function cannotSpool({ message }: Error): never {
  throw new StoreUnavailable(`The file cannot be kept for checking: ${message}. Set TMPDIR to a folder with room.`);
}

/** Runs `work` on a temporary copy of `bytes`, so that neither they nor their entries need fit in memory. */
export async function withSpooled<T>(
  bytes: AsyncIterable<Uint8Array>,
  work: (file: SpooledFile) => Promise<T>,
): Promise<T> {
  const path = join(tmpdir(), `roundkeeper-${randomUUID()}`);
  const handle = await open(path, 'wx+', 0o600).catch(cannotSpool);
  try {
    // The file lasts while it is open, so not even a crash leaves it behind.
    await rm(path);
    let size = 0;
    for await (const chunk of bytes) {
      size += chunk.length;
      if (size > LIMITS.importBytes) throw importTooLarge();
      await handle.appendFile(chunk).catch(cannotSpool);
    }
    return await work({ fd: handle.fd, size });
  } finally {
    await handle.close();
  }
}

/** The file's bytes from an offset on. */
export async function* chunksOf(file: ExportFile, offset: number): AsyncGenerator<Buffer> {
  if (typeof file === 'string') {
    const bytes = Buffer.from(file);
    for (let at = offset; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
    return;
  }
  for (let at = offset; at < file.size; at += CHUNK_BYTES) {
    const { buffer, bytesRead } = await readAt(file.fd, Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES, at);
    yield buffer.subarray(0, bytesRead);
  }
}

import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { Problem } from '#input';

/** A client that reads nothing for so long, while an answer waits, is dropped. */
const STALL_MS = 30_000;

/** A body that is made only as fast as the client reads it, and no further once the client has gone. */
export function streamedBody(reply: FastifyReply, pieces: AsyncIterable<string>): Readable {
  reply.raw.setTimeout(STALL_MS, () => reply.raw.writableLength > 0 && reply.raw.destroy());
  return Readable.from(pieces, { objectMode: false });
}

/** A signal that aborts when the client hangs up. Its reason is an answer that nobody will read, and no fault to log. */
export function untilHangUp({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort(new Problem(400, 'The client has hung up.'));
  if (raw.destroyed) abort();
  else raw.once('close', () => raw.writableFinished || abort());
  return controller.signal;
}

import type { Socket } from 'node:net';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { foreseen, problemAnswer, type ProblemAnswer } from './problem-answer.js';
import type { Request } from './request.js';

const PROBLEM_TYPE = 'application/problem+json; charset=utf-8';

/** What Nest and Fastify refuse by themselves. Their own words may quote the URL, and with it a token. */
function refusedByFramework(error: unknown, request: Request): ProblemAnswer | undefined {
  const status = error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number })?.statusCode;
  if (status === undefined || status < 400 || status >= 500) return undefined;
  const details: Record<number, string> = {
    404: `There is no ${request.method} at this path. The routes are listed at /docs.`,
    413: `This request may have at most ${request.routeOptions.bodyLimit} bytes. Send it in smaller parts.`,
    415: 'The Content-Type cannot be read. Send application/json.',
  };
  // The file server forbids a path that leaves its folder. To the client, nothing is there.
  const told = status === 403 ? 404 : status;
  return problemAnswer(told, details[told] ?? 'The request is malformed. Check its URL, headers and length.');
}

export function answerProblem(error: unknown, request: Request, reply: FastifyReply): void {
  let answer = foreseen(request.locate ? request.locate(error) : error) ?? refusedByFramework(error, request);
  if (!answer) {
    console.error(`${request.method} ${request.routeOptions.url} failed:`, error);
    answer = problemAnswer(500, 'This is a fault in Roundkeeper. Its log has the details.');
  }
  if (reply.raw.headersSent) return void reply.raw.destroy();
  if (answer.status === 401) reply.header('www-authenticate', 'Bearer');
  if (answer.status === 503) reply.header('retry-after', '1');
  // Hanging up on a client that is still sending would cost it the answer.
  if (answer.status === 413) reply.removeHeader('connection');
  void reply.removeHeader('content-disposition').code(answer.status).type(PROBLEM_TYPE).send(JSON.stringify(answer));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    answerProblem(error, http.getRequest(), http.getResponse());
  }
}

/** Answers what never became a request. */
export function answerBrokenHttp(error: { code?: string }, socket: Socket): void {
  if (!socket.writable || error.code === 'ECONNRESET') return void socket.destroy();
  const answer =
    error.code === 'HPE_HEADER_OVERFLOW'
      ? problemAnswer(431, 'The URL and the headers may have 16 KiB in all.')
      : error.code === 'ERR_HTTP_REQUEST_TIMEOUT'
        ? problemAnswer(408, 'The request took too long to arrive.')
        : problemAnswer(400, 'This is not valid HTTP.');
  const body = JSON.stringify(answer);
  const headers = `Content-Type: ${PROBLEM_TYPE}\r\nContent-Length: ${body.length}\r\nConnection: close`;
  socket.end(`HTTP/1.1 ${answer.status} ${answer.title}\r\n${headers}\r\n\r\n${body}`, () => socket.destroy());
}

import type { Socket } from 'node:net';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { ApiRequest } from './api-request.js';
import { type ProblemDetails, problemDetails, toProblemDetails } from './problem-details.js';

const PROBLEM_TYPE = 'application/problem+json; charset=utf-8';

/** Rewords a 4xx error of Nest or Fastify, whose own message may quote the URL, and with it a token. */
function frameworkProblem(error: unknown, request: ApiRequest): ProblemDetails | undefined {
  const status = error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number })?.statusCode;
  if (status === undefined || status < 400 || status >= 500) return undefined;
  const details: Record<number, string> = {
    404: `There is no ${request.method} at this path. The routes are listed at /docs.`,
    415: 'The Content-Type cannot be read. Send application/json.',
  };
  // The file server forbids a path that leaves its folder. To the client, nothing is there.
  const shownStatus = status === 403 ? 404 : status;
  return problemDetails(
    shownStatus,
    details[shownStatus] ?? 'The request is malformed. Check its URL, headers and length.',
  );
}

export function answerProblem(error: unknown, request: ApiRequest, reply: FastifyReply): void {
  let answer = toProblemDetails(request.locate ? request.locate(error) : error) ?? frameworkProblem(error, request);
  if (!answer) {
    console.error(`${request.method} ${request.routeOptions.url} failed:`, error);
    answer = problemDetails(500, 'This is a fault in Roundkeeper. Its log has the details.');
  }
  if (reply.raw.headersSent) return void reply.raw.destroy();
  if (answer.status === 401) reply.header('www-authenticate', 'Bearer');
  if (answer.status === 503) reply.header('retry-after', '1');
  if (answer.retryAfter) reply.header('retry-after', answer.retryAfter);
  // Hanging up on a client that is still sending would cost it the answer.
  if (answer.status === 413 || answer.status === 429) reply.removeHeader('connection');
  void reply.removeHeader('content-disposition').code(answer.status).type(PROBLEM_TYPE).send(JSON.stringify(answer));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    answerProblem(error, http.getRequest(), http.getResponse());
  }
}

/** By the codes that Node's HTTP server gives. */
const CLIENT_ERRORS: Readonly<Record<string, ProblemDetails>> = {
  HPE_HEADER_OVERFLOW: problemDetails(431, 'The URL and the headers may have 16 KiB in all.'),
  ERR_HTTP_REQUEST_TIMEOUT: problemDetails(408, 'The request took too long to arrive.'),
};

/** Answers on the bare socket when Node cannot read a request, so that there is no reply to use. */
export function answerBrokenHttp(error: { code?: string }, socket: Socket): void {
  if (!socket.writable || error.code === 'ECONNRESET') return void socket.destroy();
  const answer = CLIENT_ERRORS[error.code ?? ''] ?? problemDetails(400, 'This is not valid HTTP.');
  const body = JSON.stringify(answer);
  const headers = `Content-Type: ${PROBLEM_TYPE}\r\nContent-Length: ${body.length}\r\nConnection: close`;
  socket.end(`HTTP/1.1 ${answer.status} ${answer.title}\r\n${headers}\r\n\r\n${body}`, () => socket.destroy());
}

import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { LIMITS } from '#engine';
import { invalid, readDocument, decodeUtf8 } from '#input';
import type { ApiRequest } from './api-request.js';

/** The route takes a file of up to `LIMITS.importBytes`. */
export const TakesFile = (): MethodDecorator => RouteConfig({ file: true });

/** Every body arrives as bytes, whatever type it claims: `curl -d` calls JSON a form. */
export function takeBodiesAsBytes(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  fastify.addHook('onRoute', (route) => {
    if (route.config && 'file' in route.config) route.bodyLimit = LIMITS.importBytes;
  });
}

export function bodyText({ body, headers }: ApiRequest): string {
  if (!body) return '';
  if (/gzip|deflate|br|zstd/i.test(headers['content-encoding'] ?? '') || headers['content-type']?.includes('boundary='))
    throw invalid(
      '',
      'The body is compressed, or a form. Send the text itself, as curl does with --data-binary @FILE.',
    );
  return decodeUtf8(body as Buffer);
}

/** The body as JSON, or as YAML if its type says so. An empty one is an object without fields. */
export function bodyValue(request: ApiRequest): unknown {
  const text = bodyText(request);
  if (text === '') return {};
  if (request.headers['content-type']?.includes('yaml')) {
    const { value, locate } = readDocument(text);
    request.locate = locate;
    return value;
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message;
    throw invalid('', `The body is not valid JSON: ${cause}. For YAML, send Content-Type: application/yaml.`);
  }
}

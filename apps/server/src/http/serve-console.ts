import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const CONSOLE_FOLDER = fileURLToPath(new URL('../../../../web', import.meta.url));

const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; " +
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** Serves the table console at `/`. If the console was not built, `/` redirects to the API's docs. */
export function serveConsole(fastify: FastifyInstance): void {
  if (!existsSync(CONSOLE_FOLDER)) return void fastify.get('/', (_request, reply) => reply.redirect('docs'));
  void fastify.register(async (page) => {
    page.addHook('onRequest', (_request, reply, done) => {
      reply.headers(HEADERS);
      done();
    });
    await page.register(fastifyStatic, { root: CONSOLE_FOLDER, decorateReply: false });
  });
}

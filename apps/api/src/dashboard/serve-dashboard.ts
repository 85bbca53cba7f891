import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** Only the page's own files run, and they speak only to this service. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** The page routes its own addresses. Other clients, and the API's addresses, still get their 404. */
function wantsPage({ url, headers }: FastifyRequest): boolean {
  return /^\/(\?|$)/.test(url) || (!/^\/v1\b/.test(url) && (headers.accept ?? '').includes('text/html'));
}

export function serveDashboard(fastify: FastifyInstance): void {
  const root = dirname(createRequire(import.meta.url).resolve('#dist/dashboard/index.html'));
  void fastify.register(async (scope) => {
    scope.addHook('onRequest', async (_request, reply) => {
      reply.headers({ 'Content-Security-Policy': POLICY, 'Referrer-Policy': 'same-origin' });
    });
    // An asset's name holds its hash.
    await scope.register(fastifyStatic, {
      root,
      prefix: '/assets/',
      index: false,
      immutable: true,
      maxAge: '1y',
    });
    scope.get('/*', (request, reply) => {
      reply.header('Vary', 'Accept');
      if (wantsPage(request)) void reply.sendFile('index.html', { immutable: false, maxAge: 0 });
      else reply.callNotFound();
    });
  });
}

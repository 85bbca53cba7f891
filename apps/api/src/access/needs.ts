import { RouteConfig } from '@nestjs/platform-fastify';
import type { Scope } from '@quintain/store';
import type { FastifyRequest } from 'fastify';

export const QUEUE_PAGE = '/queues';

/** Patterns of the routes that hold no stored data: health, the API's description and the dashboard's files. */
const PUBLIC_ROUTES = /^\/(|\*|assets\/\*|health|ready|openapi\.json|docs(\/.*)?)$/;

/** Overrides the usual need, which is `read` for a GET and `write` for anything else. */
export function Needs(scope: Scope): MethodDecorator {
  return RouteConfig({ needs: scope });
}

export function isQueuePage({ routeOptions: { url } }: FastifyRequest): boolean {
  return `${url}/`.startsWith(`${QUEUE_PAGE}/`);
}

/** Judged by the route that matched and never by the address, which has many spellings. */
export function scopeNeeded(request: FastifyRequest): Scope | undefined {
  const { url, config } = request.routeOptions;
  const { needs } = config as { needs?: Scope };
  if (needs) return needs;
  if (isQueuePage(request)) return 'admin';
  if (request.method !== 'GET' && request.method !== 'HEAD') return 'write';
  return url === undefined || PUBLIC_ROUTES.test(url) ? undefined : 'read';
}

const RANKS: Record<Scope, number> = { read: 0, write: 1, admin: 2 };

export function allows(held: Scope, needed: Scope): boolean {
  return RANKS[held] >= RANKS[needed];
}

import { ForbiddenException, Injectable, UnauthorizedException } from '@nestjs/common';
import { Refusal } from '@quintain/model';
import { Settings } from '@quintain/platform';
import { KeyStore, type Allowance, type Scope } from '@quintain/store';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { sendProblem } from '../http/problem.filter';
import { KEYLESS, Limits } from './limits';
import { allows, isQueuePage, scopeNeeded } from './needs';
import { OpenStreams } from './open-streams';
import { isForAnotherHost, isFromAnotherOrigin, isLoopback, isProxied } from './origins';

declare module 'fastify' {
  interface FastifyRequest {
    allowance?: Allowance;
    keyName?: string;
  }
}

const MAKE_A_KEY = '`quintain keys create NAME --scope write`';

function isForeign({ headers, raw }: FastifyRequest): boolean {
  return isForAnotherHost(headers) || isFromAnotherOrigin(headers) || isProxied(raw);
}

/** A browser opens the queue page with the key as a password. It would then send that for any site's page. */
function keyOf(request: FastifyRequest): string | undefined {
  const [, scheme = '', value = ''] = /^(\S+) +(\S+)$/.exec(request.headers.authorization ?? '') ?? [];
  if (scheme.toLowerCase() === 'bearer') return value;
  if (scheme.toLowerCase() !== 'basic' || !isQueuePage(request)) return undefined;
  if (isFromAnotherOrigin(request.headers)) throw new ForbiddenException('This came from another origin.');
  return Buffer.from(value, 'base64').toString().split(':').at(-1);
}

/** Stands before every route, those that Nest does not serve included, and before any body is read. */
@Injectable()
export class Gate {
  private readonly isExposed: boolean;

  constructor(
    private readonly keys: KeyStore,
    private readonly limits: Limits,
    private readonly streams: OpenStreams,
    private readonly settings: Settings,
  ) {
    this.isExposed = !isLoopback(settings.host);
  }

  /** Throws a `Refusal` if the service would listen off loopback with no key. */
  async refuseOpenExposure(): Promise<void> {
    if (this.isExposed && (await this.keys.list()).every(({ revokedAt }) => revokedAt !== null)) {
      const message = `On ${this.settings.host}, other machines could reach the service, so it needs an API key. Make one with ${MAKE_A_KEY}, or unset HOST.`;
      throw Refusal.of('invalid-value', 'HOST', message);
    }
  }

  guard(fastify: FastifyInstance): void {
    fastify.decorateRequest('allowance').decorateRequest('keyName');
    fastify.addHook('onRequest', (request, reply, proceed) => {
      this.admit(request, reply).then(
        () => proceed(),
        (error: unknown) => sendProblem(reply, error),
      );
    });
  }

  private async admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const needed = scopeNeeded(request);
    if (needed === undefined && (this.isExposed || !isForeign(request))) return;

    const key = keyOf(request);
    const { hasKeys, id, name, scope } = await this.keys.judge(key);
    if (!hasKeys && !this.isExposed) {
      if (!isForeign(request)) return this.letIn(KEYLESS, undefined, request, reply);
      throw new ForbiddenException(
        `With no API key, this service answers only its own pages, at localhost or a loopback address, and through no proxy. Make a key with ${MAKE_A_KEY}.`,
      );
    }
    if (needed === undefined) return;
    if (id === null) {
      reply.header('WWW-Authenticate', `${isQueuePage(request) ? 'Basic' : 'Bearer'} realm="Quintain"`);
      throw new UnauthorizedException(
        key ? 'This API key is unknown or revoked.' : 'Send an API key, as `Authorization: Bearer KEY`.',
      );
    }
    request.log = reply.log = request.log.child({ keyId: id });
    request.keyName = name;
    checkScope(scope, needed);
    await this.letIn(id, key, request, reply);
  }

  private async letIn(
    caller: string,
    key: string | undefined,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<void> {
    await this.limits.countRequest(caller, reply);
    request.allowance = this.limits.allowanceOf(caller);
    this.streams.watch(reply, key);
  }
}

function checkScope(held: Scope, needed: Scope): void {
  if (allows(held, needed)) return;
  throw new ForbiddenException(`This needs a key with the scope ${needed}, and yours has ${held}.`);
}

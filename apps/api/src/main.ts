import { randomUUID } from 'node:crypto';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { nestLogger, type Platform, type Settings } from '@quintain/platform';
import { WorkQueue } from '@quintain/queue';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { Gate } from './access/gate';
import { ApiModule } from './api.module';
import { serveDashboard } from './dashboard/serve-dashboard';
import { parseBodies, REQUEST_BYTES } from './http/bodies';
import { serveOpenApi } from './http/openapi';
import { ProblemFilter, sendProblem } from './http/problem.filter';
import { SchemaPipe } from './http/schema.pipe';
import { ApiMetrics } from './monitoring/api-metrics';
import { serveQueuePage } from './monitoring/queue-page';

export { ContentService } from './content/content.service';
export { FollowedFolder } from './editing/followed-folder';

/** An id in an address may be long, and each letter of another script takes several escapes. */
const LONGEST_PARAMETER = 8_192;

/** The API, ready but not yet listening. */
export async function createApi({ settings, logger }: Platform): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    loggerInstance: logger,
    genReqId: () => randomUUID(),
    bodyLimit: REQUEST_BYTES,
    routerOptions: { maxParamLength: LONGEST_PARAMETER },
    frameworkErrors: (error: Error, _request: unknown, reply: unknown) =>
      sendProblem(reply as FastifyReply, error),
  });
  const fastify = adapter.getInstance<FastifyInstance>();
  parseBodies(fastify);
  fastify.addHook('onRequest', async (request, reply) => {
    reply.headers({ 'Request-Id': request.id, 'X-Content-Type-Options': 'nosniff' });
  });

  const app = await NestFactory.create<NestFastifyApplication>(ApiModule.forRoot(settings), adapter, {
    logger: nestLogger(logger),
    abortOnError: false,
    bodyParser: false,
  });
  app.useGlobalPipes(new SchemaPipe()).useGlobalFilters(new ProblemFilter());
  app.get(Gate).guard(fastify);
  app.get(ApiMetrics).watch(fastify);
  serveQueuePage(fastify, app.get(WorkQueue));
  serveOpenApi(app);
  serveDashboard(fastify);
  return app.init();
}

/** Returns the address. */
export async function listen(app: NestFastifyApplication, { host, port }: Settings): Promise<string> {
  await app.get(Gate).refuseOpenExposure();
  await app.listen({ host, port }).catch((cause: NodeJS.ErrnoException) => {
    const reason =
      cause.code === 'EADDRINUSE' ? 'the port is in use. Choose another with --port' : cause.message;
    throw new Error(`Cannot listen on ${host}:${port}: ${reason}.`, { cause });
  });
  return app.getUrl();
}

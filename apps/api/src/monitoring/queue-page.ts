import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { FastifyAdapter } from '@bull-board/fastify';
import type { WorkQueue } from '@quintain/queue';
import type { FastifyInstance } from 'fastify';
import { QUEUE_PAGE } from '../access/needs';

/** The page asks a font service for its typeface. This keeps it to our own origin, and out of frames. */
const POLICY = "default-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

export function serveQueuePage(fastify: FastifyInstance, { steps, fights }: WorkQueue): void {
  const serverAdapter = new FastifyAdapter().setBasePath(QUEUE_PAGE);
  createBullBoard({
    queues: [new BullMQAdapter(steps), new BullMQAdapter(fights)],
    serverAdapter,
    options: { uiConfig: { boardTitle: 'Quintain queues' } },
  });
  void fastify.register(async (page) => {
    page.addHook('onRequest', async (_request, reply) => {
      reply.header('Content-Security-Policy', POLICY);
    });
    await page.register(serverAdapter.registerPlugin(), { prefix: QUEUE_PAGE });
  });
}

import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';

/** Server-sent events in answer to a POST, which Nest's own `@Sse` does not take. */
export function eventStream(events: AsyncIterable<unknown>, reply: FastifyReply): StreamableFile {
  reply.headers({ 'Cache-Control': 'no-store', 'X-Accel-Buffering': 'no' });
  const text = Readable.from(events).map((event) => `data: ${JSON.stringify(event)}\n\n`);
  return new StreamableFile(text, { type: 'text/event-stream' });
}

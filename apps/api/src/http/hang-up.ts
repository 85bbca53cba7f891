import { createParamDecorator, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';

/** What proxies log for a client that left before its answer. */
const CLIENT_CLOSED_REQUEST = 499;

/** Aborts once nobody is listening any more, whether or not the answer was sent. */
export function hangUpOf({ raw }: FastifyReply): AbortSignal {
  const hangUp = new AbortController();
  const abort = (): void => hangUp.abort(new HttpException('The client has left.', CLIENT_CLOSED_REQUEST));
  if (raw.closed) abort();
  else raw.once('close', abort);
  return hangUp.signal;
}

/** Gives a handler the signal of `hangUpOf`. */
export const HangUp = createParamDecorator((_, context) => hangUpOf(context.switchToHttp().getResponse()));

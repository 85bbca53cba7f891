import { HttpException, HttpStatus, Injectable } from '@nestjs/common';
import { Settings } from '@quintain/platform';
import type { Allowance } from '@quintain/store';
import type { FastifyReply } from 'fastify';
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** Whoever uses a service that has no keys. */
export const KEYLESS = 'keyless';

const USUAL_REQUESTS_PER_SECOND = 200;
const USUAL_UNFINISHED_WORK = 200;
/** The rate is an average over this long, so that a page's burst of requests passes. */
const WINDOW_SECONDS = 5;

/** Each key's limits. A keyless service is its user's own machine, and has only the limits that are set. */
@Injectable()
export class Limits {
  private readonly requests: RateLimiterMemory;
  private readonly allowances = new Map<string, Allowance>();

  constructor(private readonly settings: Settings) {
    const rate = settings.environment.QUINTAIN_REQUESTS_PER_SECOND ?? USUAL_REQUESTS_PER_SECOND;
    this.requests = new RateLimiterMemory({ points: rate * WINDOW_SECONDS, duration: WINDOW_SECONDS });
  }

  async countRequest(caller: string, reply: FastifyReply): Promise<void> {
    if (caller === KEYLESS && this.settings.environment.QUINTAIN_REQUESTS_PER_SECOND === undefined) return;
    const { consumedPoints, msBeforeNext } = await this.requests.penalty(caller);
    if (consumedPoints <= this.requests.points) return;
    reply.header('Retry-After', Math.max(1, Math.ceil(msBeforeNext / 1000)));
    const message = `You have passed the limit of ${this.requests.points} requests in ${WINDOW_SECONDS} seconds.`;
    throw new HttpException(message, HttpStatus.TOO_MANY_REQUESTS);
  }

  allowanceOf(caller: string): Allowance | undefined {
    const most = this.settings.environment.QUINTAIN_UNFINISHED_WORK;
    if (caller === KEYLESS && most === undefined) return undefined;
    if (!this.allowances.has(caller)) {
      const mostUnfinished = most ?? USUAL_UNFINISHED_WORK;
      this.allowances.set(caller, { owner: caller, mostUnfinished, unstored: new Set() });
    }
    return this.allowances.get(caller);
  }
}

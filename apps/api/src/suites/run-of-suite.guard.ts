import { Injectable, NotFoundException, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { SuiteStore } from '@quintain/store';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';

/** A run is found only under its own suite. */
@Injectable()
export class RunOfSuite implements CanActivate {
  constructor(private readonly store: SuiteStore) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { suite, id } = context
      .switchToHttp()
      .getRequest<FastifyRequest<{ Params: { suite: string; id?: string } }>>().params;
    if (id === undefined || (z.guid().safeParse(id).success && (await this.store.has(suite, id))))
      return true;
    throw new NotFoundException(
      `The suite ${JSON.stringify(suite)} has no run with the id ${JSON.stringify(id)}.`,
    );
  }
}

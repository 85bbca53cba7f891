import * as nest from '@nestjs/common';
import { Body, Get, Inject, Param, Query } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import type { Page, StoredWork } from '@quintain/contracts';
import { DeliveryStore, SuiteStore, type RunQuery } from '@quintain/store';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Answers } from '../http/openapi';
import { AcceptsWork, contentShape, workRoutes } from '../work/work-routes';
import { SuitesService } from './suites.service';

const bodySchema = contracts.suiteOptionsSchema
  .extend({
    ...contentShape,
    baseline: contracts.contentNameSchema.optional().describe("Instead of the suite's own."),
  })
  .prefault({});
const querySchema = contracts.workQuerySchema
  .pick({ cursor: true, limit: true, status: true, ref: true })
  .extend({ verdict: z.enum(contracts.VERDICTS).optional() });
const runSchema = contracts.storedWorkSchema.extend({ result: contracts.suiteResultSchema.nullable() });

/** A run is found only under its own suite. */
@nest.Injectable()
class RunOfSuite implements nest.CanActivate {
  constructor(private readonly store: SuiteStore) {}

  async canActivate(context: nest.ExecutionContext): Promise<boolean> {
    const { suite, id } = context
      .switchToHttp()
      .getRequest<FastifyRequest<{ Params: { suite: string; id?: string } }>>().params;
    if (id === undefined || (z.guid().safeParse(id).success && (await this.store.has(suite, id))))
      return true;
    throw new nest.NotFoundException(
      `The suite ${JSON.stringify(suite)} has no run with the id ${JSON.stringify(id)}.`,
    );
  }
}

@ApiTags('suites')
@ApiParam({ name: 'suite', type: String })
@nest.Controller('v1/suites/:suite/runs')
@nest.UseGuards(RunOfSuite)
export class RunsController extends workRoutes('suite') {
  @Inject(SuitesService) private readonly suites!: SuitesService;
  @Inject(SuiteStore) private readonly store!: SuiteStore;
  @Inject(DeliveryStore) private readonly deliveryStore!: DeliveryStore;

  @AcceptsWork('Run a suite')
  async submit(
    @Param('suite') suite: string,
    @Body({ schema: bodySchema }) body: z.output<typeof bodySchema>,
    @nest.Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StoredWork> {
    return this.acceptBy(reply, (key, allowance) => this.suites.submit({ suite, ...body }, key, allowance));
  }

  /** Replaces the inherited list, which knows nothing of suites. */
  @Get()
  @Answers("List a suite's runs, newest first", contracts.pageSchema(runSchema))
  list(
    @Query({ schema: querySchema }) query: RunQuery,
    @Param('suite') suite: string,
  ): Promise<Page<StoredWork>> {
    return this.store.list(suite, query);
  }

  @nest.Post(':id/accept')
  @nest.HttpCode(200)
  @Answers("Move the suite's baseline to this run's content", contracts.acceptanceSchema)
  async acceptRun(
    @Param('id') id: string,
    @Body({ schema: contracts.acceptRequestSchema }) notes: contracts.AcceptRequest,
  ): Promise<contracts.Acceptance> {
    return this.suites.accept(await this.work.find('suite', id), notes);
  }

  @Get(':id/deliveries')
  @Answers("The webhook's calls for this run, newest first", contracts.pageSchema(contracts.deliverySchema))
  async deliveries(@Param('id') id: string): Promise<Page<contracts.Delivery>> {
    return { items: await this.deliveryStore.of(id), next: null };
  }
}

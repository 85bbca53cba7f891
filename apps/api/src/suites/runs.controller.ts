import { Body, Controller, Get, HttpCode, Param, Post, Query, Res, UseGuards } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import type { Page, StoredWork } from '@quintain/contracts';
import { DeliveryStore } from '@quintain/store';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Answers } from '../http/openapi';
import { AcceptsWork, contentShape, titleShape, workRoutes } from '../work/work-routes';
import { RunOfSuite } from './run-of-suite.guard';
import { SuitesService } from './suites.service';

const bodySchema = contracts.suiteOptionsSchema
  .extend({
    ...contentShape,
    ...titleShape,
    baseline: contracts.contentNameSchema.optional().describe("Instead of the suite's own."),
  })
  .prefault({});
const querySchema = contracts.workQuerySchema.extend({ verdict: z.enum(contracts.VERDICTS).optional() });
const runSchema = contracts.storedWorkSchema.extend({ result: contracts.suiteResultSchema.nullable() });

@ApiTags('suites')
@ApiParam({ name: 'suite', type: String })
@Controller('v1/suites/:suite/runs')
@UseGuards(RunOfSuite)
export class RunsController extends workRoutes('suite') {
  constructor(
    private readonly suites: SuitesService,
    private readonly deliveryStore: DeliveryStore,
  ) {
    super();
  }

  @AcceptsWork('Run a suite')
  async submit(
    @Param('suite') suite: string,
    @Body({ schema: bodySchema }) { title, ...body }: z.output<typeof bodySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StoredWork> {
    const order = { suite, ...body };
    return this.acceptBy(reply, { ...order, title }, (terms, check) =>
      this.suites.record(order, terms, check),
    );
  }

  /** Replaces the inherited list, which knows nothing of suites. */
  @Get()
  @Answers("List a suite's runs, newest first", contracts.pageSchema(runSchema))
  list(
    @Query({ schema: querySchema }) { verdict, ...query }: z.output<typeof querySchema>,
    @Param('suite') suite: string,
  ): Promise<Page<StoredWork>> {
    return this.work.list({ ...query, kind: 'suite', run: { suite, verdict } });
  }

  @Post(':id/accept')
  @HttpCode(200)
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

import { Readable } from 'node:stream';
import { Body, Controller, Get, Param, Query, Res, StreamableFile } from '@nestjs/common';
import { ApiProduces, ApiResponse, ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import type { Cell, Page, StoredWork, SweepEstimate, SweepSummary } from '@quintain/contracts';
import { CellStore, FleetStore } from '@quintain/store';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { ContentService } from '../content/content.service';
import { JSON_TYPE } from '../http/bodies';
import { hangUpOf } from '../http/hang-up';
import { Answers } from '../http/openapi';
import { PackThreads } from '../packs/pack-threads';
import { AcceptsWork, contentShape, titleShape, workRoutes } from '../work/work-routes';
import { cellCsv } from './cell-csv';

const CSV_TYPE = 'text/csv';

const bodySchema = contracts.sweepRequestSchema.safeExtend({ ...contentShape, ...titleShape });
const submitQuerySchema = z.strictObject({
  dryRun: z.stringbool().default(false).describe('Only count the cells, and foretell the time.'),
});
const cellsQuerySchema = contracts.cellPageQuerySchema.extend({
  format: z.enum(['json', 'csv']).optional().describe('CSV has every matching cell, not one page.'),
});

@ApiTags('sweeps')
@Controller('v1/sweeps')
export class SweepsController extends workRoutes('sweep') {
  constructor(
    private readonly content: ContentService,
    private readonly threads: PackThreads,
    private readonly cellStore: CellStore,
    private readonly fleet: FleetStore,
  ) {
    super();
  }

  @AcceptsWork('Sweep values and combinations')
  @ApiResponse({ status: 200, description: 'A dry run', standardSchema: contracts.sweepEstimateSchema })
  async submit(
    @Body({ schema: bodySchema }) { content, title, ...request }: z.output<typeof bodySchema>,
    @Query({ schema: submitQuerySchema }) { dryRun }: z.output<typeof submitQuerySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StoredWork | SweepEstimate> {
    if (!dryRun) return this.accept(reply, { kind: 'sweep', request, title, names: { content } });
    const packs = { content: await this.content.referredTo(content, 'content') };
    const threads = await this.fleet.expectedThreads();
    reply.status(200);
    return this.threads.runLimited(
      'estimateSweep',
      [request, packs, threads],
      [packs.content],
      hangUpOf(reply),
    );
  }

  @Get(':id/cells')
  @ApiProduces(JSON_TYPE, CSV_TYPE)
  @Answers('The cells that are final so far', contracts.pageSchema(contracts.cellSchema))
  async cells(
    @Param('id') id: string,
    @Query({ schema: cellsQuerySchema }) { format, ...query }: z.output<typeof cellsQuerySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Page<Cell> | StreamableFile> {
    const sweep = (await this.work.find('sweep', id)) as StoredWork<SweepSummary>;
    const asCsv = format ? format === 'csv' : reply.request.headers.accept?.startsWith(CSV_TYPE);
    reply.header('Vary', 'Accept');
    if (!asCsv) return this.cellStore.page(id, query);
    const csv = Readable.from(cellCsv(this.cellStore, id, query, sweep.result?.axes), { objectMode: false });
    return new StreamableFile(csv, {
      type: `${CSV_TYPE}; charset=utf-8`,
      disposition: `attachment; filename="sweep-${sweep.id}.csv"`,
    });
  }
}

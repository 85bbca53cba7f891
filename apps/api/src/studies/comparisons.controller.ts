import { Body, Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { compareRequestSchema, contentNameSchema, type StoredWork } from '@quintain/contracts';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { AcceptsWork, titleShape, workRoutes } from '../work/work-routes';

const bodySchema = compareRequestSchema.safeExtend({
  before: contentNameSchema,
  after: contentNameSchema,
  ...titleShape,
});

@ApiTags('comparisons')
@Controller('v1/comparisons')
export class ComparisonsController extends workRoutes('compare') {
  @AcceptsWork('Find what a patch moves')
  submit(
    @Body({ schema: bodySchema }) { before, after, title, ...request }: z.output<typeof bodySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StoredWork> {
    return this.accept(reply, { kind: 'compare', request, title, names: { before, after } });
  }
}

import { Body, Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { tuneRequestSchema, type StoredWork } from '@quintain/contracts';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { AcceptsWork, contentShape, titleShape, workRoutes } from '../work/work-routes';

const bodySchema = tuneRequestSchema.safeExtend({ ...contentShape, ...titleShape });

@ApiTags('tunings')
@Controller('v1/tunings')
export class TuningsController extends workRoutes('tune') {
  @AcceptsWork('Find the smallest patch under which a suite passes')
  submit(
    @Body({ schema: bodySchema }) { content, title, ...request }: z.output<typeof bodySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StoredWork> {
    return this.accept(reply, { kind: 'tune', request, title, names: { content } });
  }
}

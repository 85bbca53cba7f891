import { Body, Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { solveRequestSchema, type StoredWork } from '@quintain/contracts';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { AcceptsWork, contentShape, titleShape, workRoutes } from '../work/work-routes';

const bodySchema = solveRequestSchema.safeExtend({ ...contentShape, ...titleShape });

@ApiTags('solves')
@Controller('v1/solves')
export class SolvesController extends workRoutes('solve') {
  @AcceptsWork('Find the value of a knob that meets a target')
  submit(
    @Body({ schema: bodySchema }) { content, title, ...request }: z.output<typeof bodySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StoredWork> {
    return this.accept(reply, { kind: 'solve', request, title, names: { content } });
  }
}

import { Body, Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { optimizeRequestSchema, type StoredWork } from '@quintain/contracts';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { AcceptsWork, contentShape, titleShape, workRoutes } from '../work/work-routes';

const bodySchema = optimizeRequestSchema.safeExtend({ ...contentShape, ...titleShape });

@ApiTags('optimizations')
@Controller('v1/optimizations')
export class OptimizationsController extends workRoutes('optimize') {
  @AcceptsWork('Find the best builds that can be reached from one')
  submit(
    @Body({ schema: bodySchema }) { content, title, ...request }: z.output<typeof bodySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StoredWork> {
    return this.accept(reply, { kind: 'optimize', request, title, names: { content } });
  }
}

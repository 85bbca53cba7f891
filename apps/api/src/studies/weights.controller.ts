import { Body, Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { weightsRequestSchema, type StoredWork } from '@quintain/contracts';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { AcceptsWork, contentShape, titleShape, workRoutes } from '../work/work-routes';

const bodySchema = weightsRequestSchema.safeExtend({ ...contentShape, ...titleShape });

@ApiTags('weights')
@Controller('v1/weights')
export class WeightsController extends workRoutes('weights') {
  @AcceptsWork('Find what one more point of each stat is worth')
  submit(
    @Body({ schema: bodySchema }) { content, title, ...request }: z.output<typeof bodySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StoredWork> {
    return this.accept(reply, { kind: 'weights', request, title, names: { content } });
  }
}

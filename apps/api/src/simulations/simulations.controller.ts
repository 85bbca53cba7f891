import { Body, Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { simulationRequestSchema, type StoredWork } from '@quintain/contracts';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { AcceptsWork, contentShape, titleShape, workRoutes } from '../work/work-routes';

const bodySchema = simulationRequestSchema.safeExtend({ ...contentShape, ...titleShape });

@ApiTags('simulations')
@Controller('v1/simulations')
export class SimulationsController extends workRoutes('simulation') {
  @AcceptsWork('Simulate a build in an encounter')
  submit(
    @Body({ schema: bodySchema }) { content, title, ...request }: z.output<typeof bodySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StoredWork> {
    return this.accept(reply, { kind: 'simulation', request, title, names: { content } });
  }
}

import { Body, Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { auditRequestSchema, type StoredWork } from '@quintain/contracts';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { AcceptsWork, contentShape, titleShape, workRoutes } from '../work/work-routes';

const bodySchema = auditRequestSchema.safeExtend({ ...contentShape, ...titleShape });

@ApiTags('audits')
@Controller('v1/audits')
export class AuditsController extends workRoutes('audit') {
  @AcceptsWork('Search for broken combinations, and for dead and mandatory supports')
  submit(
    @Body({ schema: bodySchema }) { content, title, ...request }: z.output<typeof bodySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StoredWork> {
    return this.accept(reply, { kind: 'audit', request, title, names: { content } });
  }
}

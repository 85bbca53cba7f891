import { Body, Controller, HttpCode, Post, Req, StreamableFile } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import { SHEET_LIMITS } from '@quintain/sheets';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Needs } from '../access/needs';
import { ContentService } from '../content/content.service';
import { HangUp } from '../http/hang-up';
import { Answers } from '../http/openapi';
import { neededFile, TakesForm, withForm } from '../http/uploads';
import { PackThreads } from '../packs/pack-threads';
import { contentShape } from '../work/work-routes';

const logBodySchema = contracts.logRequestSchema.safeExtend(contentShape);
const LOG_FORM = {
  fields: contracts.calibrationRequestSchema.safeExtend({
    ...contentShape,
    decimal: contracts.decimalMarkSchema.optional(),
  }),
  file: 'log',
  mostBytes: SHEET_LIMITS.logBytes,
};
const TYPES = { csv: 'text/csv; charset=utf-8', jsonl: 'application/x-ndjson' };

@ApiTags('logs')
@Controller('v1')
export class LogsController {
  constructor(
    private readonly content: ContentService,
    private readonly threads: PackThreads,
  ) {}

  @Post('replays/log')
  @Needs('read')
  @HttpCode(200)
  @ApiProduces(...Object.values(TYPES))
  @Answers("Some fights' damage, as a combat log", z.string())
  async log(
    @Body({ schema: logBodySchema }) { content, ...request }: z.output<typeof logBodySchema>,
    @HangUp() hangUp: AbortSignal,
  ): Promise<StreamableFile> {
    const pack = await this.content.referredTo(content, 'content');
    const text = await this.threads.runLimited('writeFightLog', [request, pack], [pack], hangUp);
    return new StreamableFile(Buffer.from(text), { type: TYPES[request.format] });
  }

  @Post('calibrations')
  @HttpCode(200)
  @TakesForm(LOG_FORM)
  @Answers("Hold a game's combat log against the simulation", contracts.calibrationSchema)
  calibrate(@Req() http: FastifyRequest, @HangUp() hangUp: AbortSignal): Promise<contracts.Calibration> {
    return withForm(http, LOG_FORM, async (form) => {
      const { content, decimal, ...request } = form.fields;
      const pack = await this.content.referredTo(content, 'content');
      const log = await this.threads.runDraft(
        'summarizeLog',
        [{ ...neededFile(form, 'log'), map: form.map, decimal }],
        hangUp,
      );
      return this.threads.runLimited('calibrate', [request, log, { content: pack }], [pack], hangUp);
    });
  }
}

import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  explainRequestSchema,
  explanationSchema,
  levelIntoSet,
  levelShape,
  overridesSchema,
  type Explanation,
} from '@quintain/contracts';
import { z } from 'zod';
import { Needs } from '../access/needs';
import { ContentService } from '../content/content.service';
import { HangUp } from '../http/hang-up';
import { Answers } from '../http/openapi';
import { PackThreads } from '../packs/pack-threads';
import { contentShape } from '../work/work-routes';

const bodySchema = explainRequestSchema
  .extend({ ...contentShape, set: overridesSchema.default({}), ...levelShape })
  .check(...levelIntoSet);

@ApiTags('content')
@Controller('v1/explanations')
export class ExplanationsController {
  constructor(
    private readonly content: ContentService,
    private readonly threads: PackThreads,
  ) {}

  @Post()
  @HttpCode(200)
  @Needs('read')
  @Answers("A build's formulas and rows, under overrides", explanationSchema)
  async explain(
    @Body({ schema: bodySchema }) { content, set, ...request }: z.output<typeof bodySchema>,
    @HangUp() hangUp: AbortSignal,
  ): Promise<Explanation> {
    const pack = await this.content.referredTo(content, 'content');
    return this.threads.runLimited('explainOverridden', [pack, request, set], [pack], hangUp);
  }
}

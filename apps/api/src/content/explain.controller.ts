import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  explainRequestSchema,
  explanationSchema,
  idSchema,
  levelSchema,
  type Explanation,
} from '@quintain/contracts';
import { atLevel } from '@quintain/model';
import { z } from 'zod';
import { HangUp } from '../http/hang-up';
import { Answers } from '../http/openapi';
import { PackThreads } from '../packs/pack-threads';
import { ContentService } from './content.service';

const { skill, against, with: statuses } = explainRequestSchema.shape;
/** A parameter is a list only when it is repeated. */
const querySchema = z.strictObject({
  skill,
  against,
  with: z.union([statuses, idSchema]).default([]),
  level: z.coerce.number().pipe(levelSchema).optional(),
});

@ApiTags('content')
@Controller('v1/content')
export class ExplainController {
  constructor(
    private readonly content: ContentService,
    private readonly threads: PackThreads,
  ) {}

  @Get(':version/builds/:id/explain')
  @Answers("Each of a build's formulas, and the rows that did and did not apply", explanationSchema)
  async explain(
    @Param('version') name: string,
    @Param('id') build: string,
    @Query({ schema: querySchema }) query: z.output<typeof querySchema>,
    @HangUp() hangUp: AbortSignal,
  ): Promise<Explanation> {
    const pack = await this.content.findPack(name);
    const request = { build, skill: query.skill, against: query.against, with: [query.with].flat() };
    return this.threads.runLimited(
      'explainOverridden',
      [pack, request, atLevel(query.level)],
      [pack],
      hangUp,
    );
  }
}

import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import type { Cost, SweepRequest, WorkKind } from '@quintain/contracts';
import { FleetStore } from '@quintain/store';
import { z } from 'zod';
import { Needs } from '../access/needs';
import { ContentService } from '../content/content.service';
import { HangUp } from '../http/hang-up';
import { Answers } from '../http/openapi';
import { PackThreads } from '../packs/pack-threads';
import { contentShape } from '../work/work-routes';

const { contentNameSchema, WORK_SCHEMAS } = contracts;

const bodySchema = z.strictObject({
  kind: z.enum(Object.keys(WORK_SCHEMAS) as WorkKind[]),
  request: z
    .looseObject({})
    .describe("The body that would start the work. A suite's run also names its `suite`, and no `baseline`."),
});
const onePackSchema = z.looseObject(contentShape);
const twoPacksSchema = z.looseObject({ before: contentNameSchema, after: contentNameSchema });

function splitNames(kind: WorkKind, body: unknown): { names: Record<string, string>; rest: unknown } {
  if (kind === 'compare') {
    const { before, after, ...rest } = contracts.parseRequest(twoPacksSchema, body);
    return { names: { before, after }, rest };
  }
  const { content, ...rest } = contracts.parseRequest(onePackSchema, body);
  return { names: { content }, rest };
}

@ApiTags('work')
@Controller('v1/estimates')
export class EstimatesController {
  constructor(
    private readonly content: ContentService,
    private readonly threads: PackThreads,
    private readonly fleet: FleetStore,
  ) {}

  @Post()
  @HttpCode(200)
  @Needs('read')
  @Answers('What work would cost, without starting it', contracts.costSchema)
  async estimate(
    @Body({ schema: bodySchema }) { kind, request: body }: z.output<typeof bodySchema>,
    @HangUp() hangUp: AbortSignal,
  ): Promise<Cost> {
    const { names, rest } = splitNames(kind, body);
    const request = contracts.parseRequest(WORK_SCHEMAS[kind].request, rest);
    const packs = await this.content.referredToAll(names);
    const threads = await this.fleet.expectedThreads();
    const cost = await this.threads.runLimited(
      'estimateCost',
      [{ kind, request, packs }, threads],
      Object.values(packs),
      hangUp,
    );
    if (kind !== 'sweep') return cost;
    const invalidValues = await this.threads.run('invalidValues', packs.content!, request as SweepRequest);
    return invalidValues.length > 0 ? { ...cost, invalidValues } : cost;
  }
}

import { Body, ConflictException, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { replayRequestSchema, replaySchema, type Replay, type SimulationRequest } from '@quintain/contracts';
import { ENGINE_VERSION } from '@quintain/model';
import { z } from 'zod';
import { Needs } from '../access/needs';
import { ContentService } from '../content/content.service';
import { HangUp } from '../http/hang-up';
import { Answers } from '../http/openapi';
import { PackThreads } from '../packs/pack-threads';
import { contentShape } from '../work/work-routes';
import { WorkService } from '../work/work.service';

const HINT = 'give the number of an iteration, counting from 0';
const bodySchema = replayRequestSchema.safeExtend(contentShape);
const querySchema = z.strictObject({
  iteration: z.string(HINT).regex(/^\d+$/, HINT).transform(Number).pipe(replayRequestSchema.shape.iteration),
});

@ApiTags('simulations')
@Controller('v1')
export class ReplaysController {
  constructor(
    private readonly work: WorkService,
    private readonly content: ContentService,
    private readonly threads: PackThreads,
  ) {}

  @Post('replays')
  @Needs('read')
  @HttpCode(200)
  @Answers('The events of any one fight', replaySchema)
  async replay(
    @Body({ schema: bodySchema }) { content, ...request }: z.output<typeof bodySchema>,
    @HangUp() hangUp: AbortSignal,
  ): Promise<Replay> {
    const pack = await this.content.referredTo(content, 'content');
    return this.threads.runLimited('replay', [request, { content: pack }], [pack], hangUp);
  }

  @Get('simulations/:id/replay')
  @Answers("The events of one of a simulation's fights", replaySchema)
  async replayStored(
    @Param('id') id: string,
    @Query({ schema: querySchema }) { iteration }: z.output<typeof querySchema>,
    @HangUp() hangUp: AbortSignal,
  ): Promise<Replay> {
    const { engine, content, request } = await this.work.find('simulation', id);
    if (engine !== ENGINE_VERSION) {
      throw new ConflictException(
        `This simulation ran on engine ${engine}, so engine ${ENGINE_VERSION} cannot replay it. Run it again.`,
      );
    }
    const { build, encounter, set, seed } = request as SimulationRequest;
    return this.replay({ content, build, encounter, set, seed, iteration }, hangUp);
  }
}

import { Body, Controller, HttpCode, Param, Post, Res, type StreamableFile } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import type { FastifyReply } from 'fastify';
import { Needs } from '../access/needs';
import { ContentService } from '../content/content.service';
import { eventStream } from '../http/event-stream';
import { hangUpOf } from '../http/hang-up';
import { Answers } from '../http/openapi';
import { PackThreads } from '../packs/pack-threads';
import { TrialsService } from './trials.service';

@ApiTags('content')
@Controller('v1/content/:version')
export class BuildsController {
  constructor(
    private readonly content: ContentService,
    private readonly threads: PackThreads,
    private readonly trials: TrialsService,
  ) {}

  @Post('slots')
  @HttpCode(200)
  @Needs('read')
  @Answers("What a build's slots hold, and what else they could", contracts.buildSlotsSchema)
  async slots(
    @Param('version') name: string,
    @Body({ schema: contracts.buildRequestSchema }) request: contracts.BuildRequest,
  ): Promise<contracts.BuildSlots> {
    return this.threads.run('buildSlots', await this.content.findPack(name), request);
  }

  @Post('trials')
  @HttpCode(200)
  @ApiProduces('text/event-stream')
  @Answers('Fight changes to a build, and stream what each gains', contracts.trialEventSchema)
  async tryOut(
    @Param('version') name: string,
    @Body({ schema: contracts.trialsRequestSchema }) request: contracts.TrialsRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const pack = await this.content.findPack(name);
    return eventStream(
      await this.trials.open(pack, request, hangUpOf(reply), reply.request.allowance),
      reply,
    );
  }
}

import { ConflictException, Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import type {
  FightQuery,
  FoundFight,
  Pairing,
  SimulationRequest,
  SimulationResult,
  SweepDigest,
  SweepFigures,
  SweepLayout,
  SweepRequest,
} from '@quintain/contracts';
import { ENGINE_VERSION, LIMITS } from '@quintain/model';
import { CellStore } from '@quintain/store';
import type { PairedSide } from '@quintain/studies';
import { z } from 'zod';
import { ContentService } from '../content/content.service';
import { HangUp } from '../http/hang-up';
import { Answers } from '../http/openapi';
import { PackThreads } from '../packs/pack-threads';
import { WorkService } from '../work/work.service';

const MOST_FIGURES = 50_000;

const spanSchema = z.strictObject({
  from: z.coerce.number().int().min(0).max(LIMITS.cells).default(0).describe('The index of the first cell.'),
  count: z.coerce.number().int().min(1).max(MOST_FIGURES),
});

@Controller('v1')
export class FiguresController {
  constructor(
    private readonly work: WorkService,
    private readonly content: ContentService,
    private readonly threads: PackThreads,
    private readonly cells: CellStore,
  ) {}

  @Get('simulations/:id/difference/:other')
  @ApiTags('simulations')
  @Answers('The paired difference from one simulation to another', contracts.pairingSchema)
  async difference(
    @Param('id') id: string,
    @Param('other') other: string,
    @HangUp() hangUp: AbortSignal,
  ): Promise<Pairing> {
    const sides = await Promise.all([this.sideOf(id), this.sideOf(other)]);
    return this.threads.runLimited('pairSimulations', [sides], [sides[0].pack, sides[1].pack], hangUp);
  }

  @Get('simulations/:id/fight')
  @ApiTags('simulations')
  @Answers("Find one of a simulation's fights by how it went", contracts.foundFightSchema)
  async fight(
    @Param('id') id: string,
    @Query({ schema: contracts.fightQuerySchema }) query: FightQuery,
    @HangUp() hangUp: AbortSignal,
  ): Promise<FoundFight> {
    const { request, iterations, pack } = await this.sideOf(id);
    return this.threads.runLimited(
      'findFight',
      [{ ...request, iterations }, query, { content: pack }],
      [pack],
      hangUp,
    );
  }

  @Get('sweeps/:id/layout')
  @ApiTags('sweeps')
  @Answers("How a sweep's cells are arranged", contracts.sweepLayoutSchema)
  async layout(@Param('id') id: string): Promise<SweepLayout> {
    const { request, content } = await this.work.find('sweep', id);
    return this.threads.run('sweepLayout', request as SweepRequest, {
      content: await this.content.findPack(content),
    });
  }

  @Get('sweeps/:id/figures')
  @ApiTags('sweeps')
  @Answers('The metric alone, for a run of cells', contracts.sweepFiguresSchema)
  async figures(
    @Param('id') id: string,
    @Query({ schema: spanSchema }) { from, count }: z.output<typeof spanSchema>,
  ): Promise<SweepFigures> {
    await this.work.find('sweep', id);
    return { values: await this.cells.metrics(id, from, count) };
  }

  @Get('sweeps/:id/digest')
  @ApiTags('sweeps')
  @Answers('How many cells a sweep holds, and which matchups move', contracts.sweepDigestSchema)
  async digest(@Param('id') id: string): Promise<SweepDigest> {
    await this.work.find('sweep', id);
    return this.cells.digest(id);
  }

  private async sideOf(id: string): Promise<PairedSide> {
    const { status, engine, request, result, content } = await this.work.find('simulation', id);
    if (status !== 'done')
      throw new ConflictException(`The simulation ${id} is ${status}, so it has no result.`);
    if (engine !== ENGINE_VERSION) {
      throw new ConflictException(`The simulation ${id} ran on another engine. Run it again.`);
    }
    const { iterations } = result as SimulationResult;
    return { request: request as SimulationRequest, iterations, pack: await this.content.findPack(content) };
  }
}

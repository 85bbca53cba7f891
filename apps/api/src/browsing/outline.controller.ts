import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import type { MatchupKey, Outline, PackNumber, Page } from '@quintain/contracts';
import { z } from 'zod';
import { ContentService } from '../content/content.service';
import { Answers } from '../http/openapi';
import { PackThreads } from '../packs/pack-threads';

const searchSchema = z.strictObject({
  search: z.string().default('').describe('Part of a path.'),
  limit: contracts.pagingSchema.shape.limit,
});
const matchupSchema = z.strictObject({ build: contracts.idSchema, encounter: contracts.idSchema });

@ApiTags('content')
@Controller('v1/content/:version')
export class OutlineController {
  constructor(
    private readonly content: ContentService,
    private readonly threads: PackThreads,
  ) {}

  @Get('outline')
  @Answers('The ids and names in a version', contracts.outlineSchema)
  async outline(@Param('version') name: string): Promise<Outline> {
    return this.threads.run('outline', await this.content.findPack(name));
  }

  @Get('numbers')
  @Answers('Find paths to sweep or solve', contracts.pageSchema(contracts.packNumberSchema))
  async numbers(
    @Param('version') name: string,
    @Query({ schema: searchSchema }) { search, limit }: z.output<typeof searchSchema>,
  ): Promise<Page<PackNumber>> {
    const items = await this.threads.run('findNumbers', await this.content.findPack(name), search, limit);
    return { items, next: null };
  }

  @Get('matchup-key')
  @Answers('A hash of all that a matchup depends on', contracts.matchupKeySchema)
  async matchupKey(
    @Param('version') name: string,
    @Query({ schema: matchupSchema }) { build, encounter }: z.output<typeof matchupSchema>,
  ): Promise<MatchupKey> {
    return { key: await this.threads.run('matchupKey', await this.content.findPack(name), build, encounter) };
  }
}

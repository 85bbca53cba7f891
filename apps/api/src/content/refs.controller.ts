import { Body, Controller, Get, NotFoundException, Param, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import type { Page, Paging, Ref, RefMove } from '@quintain/contracts';
import { RefStore } from '@quintain/store';
import { z } from 'zod';
import { Answers } from '../http/openapi';
import { ContentService } from './content.service';
import { RefMover } from './ref-mover';

const NAME = { schema: contracts.refNameSchema };
const moveSchema = z
  .strictObject({
    version: contracts.contentNameSchema,
    base: contracts.contentNameSchema
      .optional()
      .describe('The version that it began from. What the ref has gained since is kept.'),
    partial: contracts.partialSchema,
    ...contracts.refChangeSchema.shape,
    ...contracts.mergeChoicesSchema.shape,
  })
  .refine(({ base, partial }) => base !== undefined || !partial, {
    path: ['partial'],
    message: 'name the `base` that has the other files',
  });

@ApiTags('content')
@Controller('v1/refs')
export class RefsController {
  constructor(
    private readonly content: ContentService,
    private readonly refs: RefStore,
    private readonly mover: RefMover,
  ) {}

  @Get()
  @Answers('List refs', contracts.pageSchema(contracts.refSchema))
  async list(): Promise<Page<Ref>> {
    return { items: await this.refs.all(), next: null };
  }

  @Get(':name')
  @Answers('A ref', contracts.refSchema)
  async get(@Param('name', NAME) name: string): Promise<Ref> {
    const [last] = (await this.refs.moves(name, { limit: 1 })).items;
    if (!last) throw new NotFoundException(`There is no ref ${JSON.stringify(name)}.`);
    return { name, version: last.version, movedAt: last.movedAt };
  }

  @Put(':name')
  @Answers('Make a ref, or move it to a stored version', contracts.refSchema)
  async move(
    @Param('name', NAME) ref: string,
    @Body({ schema: moveSchema }) change: z.output<typeof moveSchema>,
  ): Promise<Ref> {
    const { version } = await this.content.referredTo(change.version, 'version');
    await this.mover.move({
      ...change,
      ref,
      version,
      base: await this.content.baseOf(change.base),
      origin: 'api',
    });
    return this.get(ref);
  }

  @Get(':name/moves')
  @Answers("A ref's moves, newest first", contracts.pageSchema(contracts.refMoveSchema))
  async moves(
    @Param('name', NAME) name: string,
    @Query({ schema: contracts.pagingSchema }) paging: Paging,
  ): Promise<Page<RefMove>> {
    await this.get(name);
    return this.refs.moves(name, paging);
  }
}

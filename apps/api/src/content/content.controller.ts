import { Body, Controller, Get, Headers, Param, Post, Query, Res } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiTags } from '@nestjs/swagger';
import type { PackChange } from '@quintain/catalog';
import * as contracts from '@quintain/contracts';
import type { Content, ContentSummary, Page, Paging } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { ContentStore, type StoredPack } from '@quintain/store';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { JSON_TYPE, TakesPack } from '../http/bodies';
import { Answers, openApiSchema } from '../http/openapi';
import { PackThreads } from '../packs/pack-threads';
import { ContentService } from './content.service';
import { RefMover } from './ref-mover';

const uploadQuerySchema = z
  .strictObject({
    ref: contracts.refNameSchema.optional().describe('A ref to move to this version.'),
    ...contracts.refChangeSchema.shape,
    base: contracts.contentNameSchema
      .optional()
      .describe('The version that this pack began from. What the ref has gained since is kept.'),
    strict: z.stringbool().default(false).describe('Refuse a pack that has any diagnostic.'),
  })
  .refine(({ ref, previous }) => ref !== undefined || previous === undefined, {
    path: ['previous'],
    message: 'name the `ref` that should be at this version',
  })
  .refine(({ ref, base }) => ref !== undefined || base === undefined, {
    path: ['base'],
    message: 'name the `ref` to merge into',
  });

const uploadSchema = z.union([contracts.packFilesSchema, z.looseObject({}).describe('A pack.')]);
const filesSchema = z.object({ version: z.string(), files: contracts.packFilesSchema.shape.files });
const diffSchema = z.object({
  before: z.string(),
  after: z.string(),
  changes: z.array(contracts.packChangeSchema),
});

@ApiTags('content')
@Controller('v1/content')
export class ContentController {
  constructor(
    private readonly content: ContentService,
    private readonly store: ContentStore,
    private readonly mover: RefMover,
    private readonly threads: PackThreads,
  ) {}

  @Post()
  @TakesPack()
  @ApiConsumes(JSON_TYPE, 'application/yaml')
  @ApiBody({ schema: openApiSchema(uploadSchema) })
  @Answers('Store a pack as a version', contracts.contentSchema, 201)
  async upload(
    @Body() text: string | undefined,
    @Headers() headers: FastifyRequest['headers'],
    @Query({ schema: uploadQuerySchema })
    { ref, base, strict, ...change }: z.output<typeof uploadQuerySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Content> {
    if (!text?.trim())
      throw Refusal.of('syntax', '', 'The body is empty. Send a pack as JSON or YAML, or as {files}.');
    const format = headers['content-type']?.toLowerCase().startsWith(JSON_TYPE) ? 'json' : 'yaml';
    const { notes, ...pack } = await this.threads.runDraft('readUpload', [text, format]);
    if (strict && pack.diagnostics.length > 0) {
      throw new Refusal(pack.diagnostics.map((diagnostic) => ({ ...diagnostic, severity: 'error' })));
    }
    const arrival = { ...notes, ...change, version: pack.version, base: await this.content.baseOf(base) };
    await this.store.save(pack, arrival);
    const { version } = ref === undefined ? pack : await this.mover.move({ ...arrival, ref, origin: 'api' });
    reply.header('Location', `/v1/content/${version}`);
    const stored = await this.store.describe(version);
    return version === pack.version ? { ...stored, diagnostics: [...pack.diagnostics] } : stored;
  }

  @Get()
  @Answers('List versions, newest first', contracts.pageSchema(contracts.contentSummarySchema))
  list(@Query({ schema: contracts.pagingSchema }) paging: Paging): Promise<Page<ContentSummary>> {
    return this.store.list(paging);
  }

  @Get(':version')
  @Answers('A version, with its diagnostics', contracts.contentSchema)
  async describe(@Param('version') name: string): Promise<Content> {
    return this.store.describe((await this.content.find(name)).version);
  }

  @Get(':version/files')
  @Answers("A version's files, as they were sent", filesSchema)
  files(@Param('version') name: string): Promise<StoredPack> {
    return this.content.findPack(name);
  }

  @Get(':version/diff/:other')
  @Answers('The values that differ from one version to another', diffSchema)
  async diff(
    @Param('version') name: string,
    @Param('other') other: string,
  ): Promise<{ before: string; after: string; changes: PackChange[] }> {
    const [before, after] = await Promise.all([this.content.findPack(name), this.content.findPack(other)]);
    const changes = await this.threads.run('diffPacks', before, after);
    return { before: before.version, after: after.version, changes };
  }
}

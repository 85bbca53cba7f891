import { Body, Controller, Get, HttpCode, Param, Post, Res, StreamableFile } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import type { DraftCheck, Folder, PackEdit, PackEntries, Saved, SectionFields } from '@quintain/contracts';
import type { OwnNames } from '@quintain/model';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Needs } from '../access/needs';
import { ContentService } from '../content/content.service';
import { eventStream } from '../http/event-stream';
import { hangUpOf } from '../http/hang-up';
import { Answers } from '../http/openapi';
import { PackThreads } from '../packs/pack-threads';
import { EditingService } from './editing.service';
import { FollowedFolder } from './followed-folder';
import { PreviewService } from './preview.service';
import { archiveName } from './zip-pack';

@ApiTags('editing')
@Controller('v1')
export class EditingController {
  constructor(
    private readonly content: ContentService,
    private readonly editing: EditingService,
    private readonly followed: FollowedFolder,
    private readonly previews: PreviewService,
    private readonly threads: PackThreads,
  ) {}

  @Get('fields')
  @Answers("Every section's field table", contracts.fieldTablesSchema)
  async fields(): Promise<{ sections: SectionFields[] }> {
    return { sections: await this.threads.run('packTables') };
  }

  @Post('fields')
  @Needs('read')
  @HttpCode(200)
  @Answers('The field tables of a pack that has these names of its own', contracts.fieldTablesSchema)
  async grownFields(
    @Body({ schema: contracts.ownNamesSchema }) names: OwnNames,
  ): Promise<{ sections: SectionFields[] }> {
    return { sections: await this.threads.run('grownTables', names) };
  }

  @Get('folder')
  @Answers('The folder that main follows', contracts.folderSchema)
  folder(): Folder {
    return this.followed.describe();
  }

  @Get('content/:version/entries')
  @Answers("A version's entries, as they are written", contracts.packEntriesSchema)
  async entries(@Param('version') name: string): Promise<PackEntries> {
    return this.editing.entries(await this.content.findPack(name));
  }

  @Get('content/:version/archive')
  @ApiProduces('application/zip')
  @Answers("A version's files, as a zip archive", z.string().meta({ format: 'binary' }))
  async archive(@Param('version') name: string): Promise<StreamableFile> {
    const pack = await this.content.findPack(name);
    return new StreamableFile(await this.threads.run('zipPack', pack), {
      type: 'application/zip',
      disposition: `attachment; filename="${archiveName(pack.version)}.zip"`,
    });
  }

  @Post('content/:version/check')
  @Needs('read')
  @HttpCode(200)
  @Answers('The diagnostics that a version would have with these edits', contracts.draftCheckSchema)
  async check(
    @Param('version') name: string,
    @Body({ schema: contracts.draftSchema }) { edits }: { edits: PackEdit[] },
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<DraftCheck> {
    const pack = await this.content.findPack(name);
    return this.threads.runDraft('checkEdits', [pack, edits], hangUpOf(reply));
  }

  @Post('content/:version/formulas')
  @Needs('read')
  @HttpCode(200)
  @Answers("What an entry's formulas come to, with these edits", contracts.formulaValuesSchema)
  async formulas(
    @Param('version') name: string,
    @Body({ schema: contracts.formulaValuesRequestSchema }) request: contracts.FormulaValuesRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<contracts.FormulaValues> {
    return this.threads.runDraft(
      'formulaValues',
      [await this.content.findPack(name), request],
      hangUpOf(reply),
    );
  }

  @Post('content/:version/merge')
  @Needs('read')
  @HttpCode(200)
  @Answers('What merging a version, or edits of it, into a ref would do', contracts.mergeReviewSchema)
  async merge(
    @Param('version') name: string,
    @Body({ schema: contracts.mergeRequestSchema }) request: contracts.MergeRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<contracts.MergeReview> {
    return this.editing.review(await this.content.findPack(name), request, hangUpOf(reply));
  }

  @Post('content/:version/edits')
  @Answers('Save edits as a new version', contracts.savedSchema, 201)
  async save(
    @Param('version') name: string,
    @Body({ schema: contracts.saveRequestSchema }) request: contracts.SaveRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Saved> {
    const saved = await this.editing.save(await this.content.findPack(name), request);
    reply.header('Location', `/v1/content/${saved.version}`);
    return saved;
  }

  @Post('content/:version/preview')
  @HttpCode(200)
  @ApiProduces('text/event-stream')
  @Answers('Fight what these edits reach, and stream the differences', contracts.previewEventSchema)
  async preview(
    @Param('version') name: string,
    @Body({ schema: contracts.previewRequestSchema }) request: contracts.PreviewRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const pack = await this.content.findPack(name);
    const events = await this.previews.open(pack, request, hangUpOf(reply), reply.request.allowance);
    return eventStream(events, reply);
  }
}

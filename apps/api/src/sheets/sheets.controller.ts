import { Controller, Get, HttpCode, Param, Post, Query, Req, StreamableFile } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import { SHEET_LIMITS } from '@quintain/sheets';
import type { CheckedPack, StoredPack } from '@quintain/store';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ContentService } from '../content/content.service';
import { EditingService } from '../editing/editing.service';
import { download } from '../http/download';
import { HangUp } from '../http/hang-up';
import { Answers } from '../http/openapi';
import { RefusalWithMap } from '../http/problem.filter';
import { neededFile, TakesForm, withForm } from '../http/uploads';
import { PackThreads } from '../packs/pack-threads';

const IMPORT_FORM = {
  fields: contracts.importRequestSchema,
  file: 'sheet',
  mostBytes: SHEET_LIMITS.fileBytes,
};
const EXPORT_FORM = { ...IMPORT_FORM, fields: contracts.exportRequestSchema };

const TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  resolved: 'application/json; charset=utf-8',
};
const fileSchema = z.string().meta({ format: 'binary' });

function exported(bytes: Uint8Array, { format, section = 'pack' }: contracts.ExportQuery): StreamableFile {
  return download(bytes, TYPES[format], `${section}.${format === 'resolved' ? 'json' : format}`);
}

@ApiTags('spreadsheets')
@Controller('v1/content/:version')
export class SheetsController {
  constructor(
    private readonly content: ContentService,
    private readonly editing: EditingService,
    private readonly threads: PackThreads,
  ) {}

  @Post('import')
  @HttpCode(200)
  @TakesForm(IMPORT_FORM)
  @Answers(
    'Merge a CSV file or a workbook into a version, and save that as a new one',
    contracts.importedSchema,
  )
  import(
    @Param('version') name: string,
    @Req() request: FastifyRequest,
    @HangUp() hangUp: AbortSignal,
  ): Promise<contracts.Imported> {
    return withForm(request, IMPORT_FORM, async (form) => {
      const { section, decimal, dryRun, ...change } = form.fields;
      const sheet = neededFile(form, 'sheet');
      let report: contracts.ImportReport | undefined;
      const merge = async (base: StoredPack): Promise<CheckedPack | undefined> => {
        const outcome = await this.threads.runDraft(
          'importSheet',
          [base, sheet, { section, decimal, map: form.map }, dryRun],
          hangUp,
        );
        if ('refused' in outcome) throw new RefusalWithMap(outcome.refused, outcome.map);
        report = outcome.report;
        return outcome.pack;
      };
      const pack = await this.content.findPack(name);
      if (dryRun) await merge(pack);
      const saved = dryRun
        ? null
        : await this.editing.saveChanged(
            pack,
            { ...change, origin: 'import' },
            async (base) => (await merge(base))!,
          );
      return { ...report!, base: pack.version, saved };
    });
  }

  @Get('export')
  @ApiProduces(...Object.values(TYPES))
  @Answers('A version as a sheet, or as JSON for an engine', fileSchema)
  async export(
    @Param('version') name: string,
    @Query({ schema: contracts.exportQuerySchema }) query: contracts.ExportQuery,
  ): Promise<StreamableFile> {
    return exported(await this.threads.run('exportPack', await this.content.findPack(name), query), query);
  }

  @Post('export')
  @HttpCode(200)
  @TakesForm(EXPORT_FORM, 'read')
  @ApiProduces(...Object.values(TYPES))
  @Answers("A version's values in a map's layout, or put into the sheet that is sent", fileSchema)
  exportInto(
    @Param('version') name: string,
    @Req() request: FastifyRequest,
    @HangUp() hangUp: AbortSignal,
  ): Promise<StreamableFile> {
    return withForm(request, EXPORT_FORM, async ({ fields, file, map }) => {
      const pack = await this.content.findPack(name);
      const asked = { ...fields, map };
      if (!file) return exported(await this.threads.runDraft('exportPack', [pack, asked], hangUp), fields);
      const bytes = await this.threads.runDraft('updateSheet', [pack, file, asked], hangUp);
      return download(bytes, 'application/octet-stream', file.name);
    });
  }
}

import { ConflictException, Controller, Get, Param, StreamableFile } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import {
  cellPageQuerySchema,
  withoutHistograms,
  type Cell,
  type StoredWork,
  type WorkKind,
} from '@quintain/contracts';
import { CellStore, ContentStore } from '@quintain/store';
import { z } from 'zod';
import { download } from '../http/download';
import { Answers } from '../http/openapi';
import { PackThreads } from '../packs/pack-threads';
import { WorkService } from './work.service';

@Controller('v1')
export class ReportsController {
  constructor(
    private readonly work: WorkService,
    private readonly content: ContentStore,
    private readonly cells: CellStore,
    private readonly threads: PackThreads,
  ) {}

  @Get('work/:id/report')
  @ApiTags('work')
  @ApiProduces('text/html')
  @Answers('Its page as one file, which opens with no service', z.string())
  async report(@Param('id') id: string): Promise<StreamableFile> {
    const work = await this.finished(undefined, id);
    const cells = work.kind === 'sweep' ? await this.allCells(id) : undefined;
    const html = await this.threads.runDraft('workReport', [
      work,
      await this.content.packs(work.packs),
      cells,
    ]);
    return download(Buffer.from(html), 'text/html; charset=utf-8', `${work.kind}-${id}.html`);
  }

  @Get('comparisons/:id/notes')
  @ApiTags('comparisons')
  @ApiProduces('text/markdown')
  @Answers('Its patch notes', z.string())
  async notes(@Param('id') id: string): Promise<StreamableFile> {
    const work = await this.finished('compare', id);
    const notes = await this.threads.runDraft('workNotes', [work, await this.content.packs(work.packs)]);
    return download(Buffer.from(notes), 'text/markdown; charset=utf-8', 'patch-notes.md');
  }

  private async finished(kind: WorkKind | undefined, id: string): Promise<StoredWork> {
    const work = await this.work.find(kind, id);
    if (work.status !== 'done')
      throw new ConflictException(`This work is ${work.status}, so it has no result.`);
    return work;
  }

  private async allCells(id: string): Promise<Cell[]> {
    const query = cellPageQuerySchema.parse({ limit: 1_000 });
    const cells: Cell[] = [];
    for (let cursor: string | undefined; ;) {
      const { items, next } = await this.cells.page(id, { ...query, cursor });
      cells.push(...items.map(withoutHistograms));
      if (next === null) return cells;
      cursor = next;
    }
  }
}

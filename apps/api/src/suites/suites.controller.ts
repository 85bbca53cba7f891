import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import type { Page } from '@quintain/contracts';
import { HistoryStore, ScheduleStore, SuiteStore } from '@quintain/store';
import { z } from 'zod';
import { ContentService } from '../content/content.service';
import { Answers } from '../http/openapi';
import { contentShape } from '../work/work-routes';
import { SuitesService } from './suites.service';

const contentQuerySchema = z.strictObject(contentShape);

@ApiTags('suites')
@Controller('v1')
export class SuitesController {
  constructor(
    private readonly suites: SuitesService,
    private readonly content: ContentService,
    private readonly store: SuiteStore,
    private readonly scheduleStore: ScheduleStore,
    private readonly historyStore: HistoryStore,
  ) {}

  @Get('suites')
  @Answers("List a pack's suites", contracts.pageSchema(contracts.suiteSummarySchema))
  async list(
    @Query({ schema: contentQuerySchema }) query: z.output<typeof contentQuerySchema>,
  ): Promise<Page<contracts.SuiteSummary>> {
    const { version } = await this.content.referredTo(query.content, 'content');
    return { items: (await this.suites.suitesOf(version)).suites, next: null };
  }

  @Get('suites/:suite/acceptances')
  @Answers('Who accepted which runs, newest first', contracts.pageSchema(contracts.acceptanceSchema))
  acceptances(
    @Param('suite') suite: string,
    @Query({ schema: contracts.pagingSchema }) paging: contracts.Paging,
  ): Promise<Page<contracts.Acceptance>> {
    return this.store.acceptances(suite, paging);
  }

  @Get('schedules')
  @Answers('List the schedules in force', contracts.pageSchema(contracts.scheduleSchema))
  async schedules(): Promise<Page<contracts.ActiveSchedule>> {
    const items = (await this.scheduleStore.all()).map(({ suite, ref, cron, timezone, dueAt }) => {
      return { suite, ref, cron, timezone, nextRunAt: dueAt.toISOString() };
    });
    return { items, next: null };
  }

  @Get('history')
  @Answers(
    "Results through a ref's versions, newest first. `limit` counts versions",
    contracts.pageSchema(contracts.historyItemSchema),
  )
  async history(
    @Query({ schema: contracts.historyQuerySchema }) query: contracts.HistoryQuery,
  ): Promise<Page<contracts.HistoryItem>> {
    await this.content.referredTo(query.ref, 'ref');
    return this.historyStore.list(query);
  }
}

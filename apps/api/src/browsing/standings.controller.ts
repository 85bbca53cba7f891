import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import type { Standings, StoredWork, SweepRequest } from '@quintain/contracts';
import { WorkListStore } from '@quintain/store';
import { z } from 'zod';
import { ContentService } from '../content/content.service';
import { Answers } from '../http/openapi';

/** Enough for about 1%, which is all that a heat map can show. */
const FEWEST_ITERATIONS = 250;
/** What a sweep fights unless it gives a count, and the least that one with a precision does. */
const USUAL_ITERATIONS = 1_000;

const querySchema = z.strictObject({ metric: contracts.metricSchema.default('dps') });

function fightsOf({ request }: StoredWork): number {
  return (request as SweepRequest).iterations ?? USUAL_ITERATIONS;
}

@ApiTags('content')
@Controller('v1/content/:version/standings')
export class StandingsController {
  constructor(
    private readonly content: ContentService,
    private readonly lists: WorkListStore,
  ) {}

  @Get()
  @Answers(
    'The best sweep of every build in every encounter: finished if any is, and with the most fights',
    contracts.standingsSchema,
  )
  async standings(
    @Param('version') name: string,
    @Query({ schema: querySchema }) { metric }: z.output<typeof querySchema>,
  ): Promise<Standings> {
    const { version } = await this.content.findPack(name);
    const fitting = (await this.lists.wholeSweeps(version)).filter((sweep) => {
      const request = sweep.request as SweepRequest;
      const isPlain = request.top === undefined && !('level' in request);
      return isPlain && request.metric === metric && fightsOf(sweep) >= FEWEST_ITERATIONS;
    });
    const finished = fitting.filter(({ status }) => status === 'done');
    // A larger sweep that is still under way could keep a page waiting for hours.
    const [sweep = null] =
      finished.length > 0
        ? finished.sort((a, b) => fightsOf(b) - fightsOf(a))
        : fitting.filter((each) => fightsOf(each) === FEWEST_ITERATIONS);
    return { sweep, iterations: FEWEST_ITERATIONS };
  }
}

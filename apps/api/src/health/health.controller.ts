import { Controller, Get, ServiceUnavailableException } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ENGINE_VERSION } from '@quintain/model';
import { WorkQueue } from '@quintain/queue';
import { Database, FleetStore, UNWRITABLE } from '@quintain/store';
import { z } from 'zod';
import { Answers } from '../http/openapi';
import { answerOf } from './patience';

const healthSchema = z.object({ status: z.literal('ok'), engine: z.string() });
const readinessSchema = healthSchema.extend({
  workers: z
    .int()
    .describe('The living workers of this engine version. With none, work is accepted and waits.'),
  threads: z.int(),
});

@ApiTags('health')
@Controller()
export class HealthController {
  constructor(
    private readonly database: Database,
    private readonly fleet: FleetStore,
    private readonly queue: WorkQueue,
  ) {}

  @Get('health')
  @Answers('The process is alive', healthSchema)
  health(): z.output<typeof healthSchema> {
    return { status: 'ok', engine: ENGINE_VERSION };
  }

  @Get('ready')
  @Answers('The database and the queue can both take work', readinessSchema)
  async ready(): Promise<z.output<typeof readinessSchema>> {
    const [fleet, takesWrites] = await answerOf(
      'database',
      Promise.all([this.fleet.size(), this.database.takesWrites()]),
    );
    if (!takesWrites) throw new ServiceUnavailableException(UNWRITABLE);
    await answerOf('queue', this.queue.ping());
    return { ...this.health(), ...fleet };
  }
}

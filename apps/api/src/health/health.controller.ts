import { Controller, Get, ServiceUnavailableException } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ENGINE_VERSION } from '@quintain/model';
import { WorkQueue } from '@quintain/queue';
import { RecoveryStore } from '@quintain/store';
import { firstValueFrom, from, timeout } from 'rxjs';
import { z } from 'zod';
import { Answers } from '../http/openapi';

const PATIENCE_MILLISECONDS = 3_000;

const healthSchema = z.object({ status: z.literal('ok'), engine: z.string() });
const readinessSchema = healthSchema.extend({
  workers: z
    .int()
    .describe('The living workers of this engine version. With none, work is accepted and waits.'),
  threads: z.int(),
});

function answerOf<Value>(part: string, question: Promise<Value>): Promise<Value> {
  return firstValueFrom(from(question).pipe(timeout(PATIENCE_MILLISECONDS))).catch((cause: unknown) => {
    throw new ServiceUnavailableException(`The ${part} cannot be reached.`, { cause });
  });
}

@ApiTags('health')
@Controller()
export class HealthController {
  constructor(
    private readonly recovery: RecoveryStore,
    private readonly queue: WorkQueue,
  ) {}

  @Get('health')
  @Answers('The process is alive', healthSchema)
  health(): z.output<typeof healthSchema> {
    return { status: 'ok', engine: ENGINE_VERSION };
  }

  @Get('ready')
  @Answers('The database and the queue both answer', readinessSchema)
  async ready(): Promise<z.output<typeof readinessSchema>> {
    const fleet = await answerOf('database', this.recovery.fleet());
    await answerOf('queue', this.queue.ping());
    return { ...this.health(), ...fleet };
  }
}

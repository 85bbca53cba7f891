import { createRequire } from 'node:module';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Refusal } from '@quintain/model';
import { Piscina } from 'piscina';
import type { PackAnswer, PackTask, PackTasks } from './packs.thread';

/** Parses, checks and replays off the event loop, so that a large pack stalls no other request. */
@Injectable()
export class PackThreads implements OnApplicationShutdown {
  private readonly pool = new Piscina<PackTask, PackAnswer>({
    filename: createRequire(import.meta.url).resolve('#dist/packs.thread.js'),
    minThreads: 1,
    maxThreads: 3,
    idleTimeout: 60_000,
  });

  async run<Name extends keyof PackTasks>(
    name: Name,
    ...args: Parameters<PackTasks[Name]>
  ): Promise<Awaited<ReturnType<PackTasks[Name]>>> {
    const answer = await this.pool.run({ name, args });
    if ('refused' in answer) throw new Refusal(answer.refused);
    return answer.value as Awaited<ReturnType<PackTasks[Name]>>;
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool.destroy();
  }
}

import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { TaskPool } from '@quintain/runtime';
import type { PackTasks } from './packs.thread';

/** Parses, checks and replays off the event loop, so that a large pack stalls no other request. */
@Injectable()
export class PackThreads implements OnApplicationShutdown {
  private readonly pool = new TaskPool<PackTasks>('packs', {
    minThreads: 1,
    maxThreads: 3,
    idleTimeout: 60_000,
  });

  run<Name extends keyof PackTasks>(
    name: Name,
    ...input: Parameters<PackTasks[Name]>
  ): Promise<Awaited<ReturnType<PackTasks[Name]>>> {
    return this.pool.call(name, input);
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.close();
  }
}

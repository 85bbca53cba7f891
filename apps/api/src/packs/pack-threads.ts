import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { TaskPool } from '@quintain/runtime';
import { Semaphore } from 'async-mutex';
import type { PackTasks } from './packs.thread';

type Answer<Name extends keyof PackTasks> = Promise<Awaited<ReturnType<PackTasks[Name]>>>;

const THREADS = 2;

/** Works on packs off the event loop. Drafts have threads of their own, so no other request waits for one. */
@Injectable()
export class PackThreads implements OnApplicationShutdown {
  private readonly stored = new TaskPool<PackTasks>('packs', {
    maxThreads: THREADS,
    minThreads: 1,
    idleTimeout: 60_000,
  });
  private readonly drafts = new TaskPool<PackTasks>('packs', {
    maxThreads: THREADS,
    minThreads: 0,
    idleTimeout: 300_000,
  });
  /** Drafts wait here and not in their pool, which can drop a call only by ending the thread that has begun it. */
  private readonly draftTurns = new Semaphore(THREADS);

  /** For stored versions, which a thread has mostly parsed already. */
  run<Name extends keyof PackTasks>(name: Name, ...input: Parameters<PackTasks[Name]>): Answer<Name> {
    return this.stored.call(name, input);
  }

  /** For an upload or edits, which must be parsed and checked anew. It is skipped if it is `stale` by its turn. */
  runDraft<Name extends keyof PackTasks>(
    name: Name,
    input: Parameters<PackTasks[Name]>,
    stale?: AbortSignal,
  ): Answer<Name> {
    return this.draftTurns.runExclusive(() => {
      stale?.throwIfAborted();
      return this.drafts.call(name, input);
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.stored.close(), this.drafts.close()]);
  }
}

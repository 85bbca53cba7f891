import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Refusal } from '@quintain/model';
import { SharedPool, type AnswerOf } from '@quintain/runtime';
import type { StudyInput } from '@quintain/studies';
import type { PackTasks } from './packs.thread';
import { TimeIsUp, withTimeLimit } from './time-limit';

type Input<Name extends keyof PackTasks> = Parameters<PackTasks[Name]>;
type Answer<Name extends keyof PackTasks> = AnswerOf<PackTasks[Name]>;

const THREADS = 2;
const IDLE_MILLISECONDS = 300_000;

/** With what comes before and after it, work is accepted or refused within two seconds. */
const CHECK_SECONDS = 1.4;
/** For the answers that take fights, or may take as long as one. */
const LIMIT_SECONDS = {
  calibrate: 30,
  estimateCost: 1.6,
  estimateSweep: 1.6,
  explainOverridden: 10,
  findFight: 10,
  pairSimulations: 10,
  replay: 10,
  writeFightLog: 10,
} satisfies Partial<Record<keyof PackTasks, number>>;
/** On top of those limits, for reading a large pack. */
const SECONDS_PER_MEGABYTE = 2;

function poolOf(minThreads: number): SharedPool<PackTasks> {
  return new SharedPool('packs', THREADS, { minThreads, idleTimeout: IDLE_MILLISECONDS });
}

/** Works on packs off the event loop. Reading, drafts and fights each have threads, so none waits for another. */
@Injectable()
export class PackThreads implements OnApplicationShutdown {
  private readonly stored = poolOf(1);
  private readonly drafts = poolOf(0);
  private readonly fights = poolOf(1);

  /** For stored versions, which a thread has mostly parsed already. */
  run<Name extends keyof PackTasks>(name: Name, ...input: Input<Name>): Answer<Name> {
    return this.stored.call(name, input, { owner: name });
  }

  /** For an upload or edits, which must be parsed and checked anew. It is dropped once it is `stale`. */
  runDraft<Name extends keyof PackTasks>(name: Name, input: Input<Name>, stale?: AbortSignal): Answer<Name> {
    return this.drafts.call(name, input, { owner: name, signal: stale });
  }

  /** For what may be slow on any pack. It stops when the caller hangs up, and is refused if it takes too long. */
  async runLimited<Name extends keyof typeof LIMIT_SECONDS>(
    name: Name,
    input: Input<Name>,
    packs: readonly { readonly files: Readonly<Record<string, string>> }[],
    hangUp: AbortSignal,
  ): Answer<Name> {
    const size = packs
      .flatMap(({ files }) => Object.values(files))
      .reduce((sum, text) => sum + text.length, 0);
    const seconds = LIMIT_SECONDS[name] + (SECONDS_PER_MEGABYTE * size) / 2 ** 20;
    try {
      return await withTimeLimit(seconds, hangUp, (signal) => this.fights.call(name, input, { signal }));
    } catch (error) {
      if (!(error instanceof TimeIsUp)) throw error;
      const message = `This takes over ${seconds.toFixed(1)} seconds, which is the limit while a caller waits. Make the fights shorter or smaller. The command, without --server, has no such limit.`;
      throw Refusal.of('limit-exceeded', '', message);
    }
  }

  /** Throws the `Refusal` of a study's first step. Returns false if there was no time to tell. */
  async check(input: StudyInput, hangUp: AbortSignal): Promise<boolean> {
    try {
      await withTimeLimit(CHECK_SECONDS, hangUp, (signal) =>
        this.fights.call('checkStudy', [input], { signal }),
      );
      return true;
    } catch (error) {
      if (error instanceof TimeIsUp) return false;
      throw error;
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.stored, this.drafts, this.fights].map((pool) => pool.close()));
  }
}

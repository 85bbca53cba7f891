import { availableParallelism } from 'node:os';
import type * as Contract from '@quintain/contracts';
import { diskCache, runStudy, runSweep, summarizeLog, type LogFile } from '@quintain/runtime';
import { calibrate, estimateSweep, fightLog, replay } from '@quintain/studies';
import { readPack, type PackText } from '../pack-input';
import { withProgress } from '../terminal/progress';
import type { Engine, EngineOptions, PackName, PackNames } from './engine-types';

/** Fights on this process's threads. */
export class LocalEngine implements Engine {
  private readonly threads: number;
  private readonly cache?: ReturnType<typeof diskCache>;

  constructor({ threads = availableParallelism(), cache }: EngineOptions) {
    this.threads = threads;
    if (cache) this.cache = diskCache(cache);
  }

  async run<Kind extends Contract.WorkKind>(
    kind: Kind,
    request: Contract.RequestOf<Kind>,
    names: PackNames,
  ): Promise<Contract.ResultOf<Kind>> {
    const packs: Record<string, PackText> = {};
    for (const [role, name] of Object.entries(names)) packs[role] = await readPack(name);
    const { threads, cache } = this;
    return withProgress((onProgress) => runStudy(kind, request, packs, { threads, cache, onProgress }));
  }

  async sweep(request: Contract.SweepRequest, name: PackName): Promise<Contract.SweepResult> {
    const content = await readPack(name);
    const { threads, cache } = this;
    return withProgress((onProgress) => runSweep(request, { content }, { threads, cache, onProgress }));
  }

  async estimateSweep(request: Contract.SweepRequest, name: PackName): Promise<Contract.SweepEstimate> {
    return estimateSweep(request, { content: await readPack(name) }, this.threads);
  }

  async replay(request: Contract.ReplayRequest, name: PackName): Promise<Contract.Replay> {
    return replay(request, { content: await readPack(name) });
  }

  async log(request: Contract.LogRequest, name: PackName): Promise<string> {
    const { writeLog } = await import('@quintain/sheets');
    return writeLog(fightLog(request, { content: await readPack(name) }), request.format);
  }

  async calibrate(
    request: Contract.CalibrationRequest,
    log: LogFile,
    name: PackName,
  ): Promise<Contract.Calibration> {
    const content = await readPack(name);
    return calibrate(request, await summarizeLog(log), { content });
  }
}

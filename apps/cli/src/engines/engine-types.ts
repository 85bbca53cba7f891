import type * as Contract from '@quintain/contracts';
import type { LogFile } from '@quintain/runtime';
import type { HtmlOptions, ServerOptions, ThreadOptions } from '../options';
import type { CacheOptions } from '../study-options';

/** A path, or on a service also a ref or a version. Without one, the starter pack. */
export type PackName = string | undefined;

/** By the role that each has in the request, such as `content`. */
export type PackNames = Readonly<Record<string, PackName>>;

/** Where fights are fought. Both kinds give the same answer to the same request. */
export interface Engine {
  run<Kind extends Contract.WorkKind>(
    kind: Kind,
    request: Contract.RequestOf<Kind>,
    packs: PackNames,
  ): Promise<Contract.ResultOf<Kind>>;
  sweep(request: Contract.SweepRequest, content: PackName): Promise<Contract.SweepResult>;
  estimateSweep(request: Contract.SweepRequest, content: PackName): Promise<Contract.SweepEstimate>;
  replay(request: Contract.ReplayRequest, content: PackName): Promise<Contract.Replay>;
  /** The text of a combat log. */
  log(request: Contract.LogRequest, content: PackName): Promise<string>;
  calibrate(
    request: Contract.CalibrationRequest,
    log: LogFile,
    content: PackName,
  ): Promise<Contract.Calibration>;
}

export type EngineOptions = HtmlOptions & ServerOptions & ThreadOptions & CacheOptions;

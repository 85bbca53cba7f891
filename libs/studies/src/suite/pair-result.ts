import type { PairResult } from '@quintain/contracts';
import { distributionOf, dpsEstimate, type Tally } from '@quintain/simulation';
import { exactEstimate, type Estimate } from '@quintain/statistics';

const FLOAT_BYTES = 4;

/** Single precision is plenty for an error's estimate, and keeps a stored run small. */
function packLuck({ influences }: Estimate): string {
  const bytes = Buffer.alloc(influences.length * FLOAT_BYTES);
  influences.forEach((influence, lane) => bytes.writeFloatLE(influence, lane * FLOAT_BYTES));
  return bytes.toString('base64');
}

/** The DPS of a stored result, in the form that pairs. */
export function storedEstimate({
  dps,
  iterations,
  luck,
}: Pick<PairResult, 'dps' | 'iterations' | 'luck'>): Estimate {
  const bytes = Buffer.from(luck, 'base64');
  const influences = Array.from({ length: bytes.length / FLOAT_BYTES }, (_, lane) =>
    bytes.readFloatLE(lane * FLOAT_BYTES),
  );
  return { ...exactEstimate(dps), trials: iterations, influences };
}

export function pairResultOf(build: string, encounter: string, tally: Tally): PairResult {
  const { mean, ci95, stdev, percentiles } = distributionOf(tally, 'dps')!;
  return {
    build,
    encounter,
    iterations: tally.to,
    dps: mean,
    ci95,
    stdev,
    p5: percentiles.p5,
    p50: percentiles.p50,
    p95: percentiles.p95,
    duration: distributionOf(tally, 'duration')!.mean,
    timeToKill: distributionOf(tally, 'timeToKill')?.mean ?? null,
    damageTaken: distributionOf(tally, 'damageTaken')!.mean,
    winRate: tally.won / tally.to,
    luck: packLuck(dpsEstimate(tally)),
  };
}

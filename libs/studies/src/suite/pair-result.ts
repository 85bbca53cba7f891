import type { PairResult } from '@quintain/contracts';
import { distributionOf, dpsEstimate, estimateOf, outcomesOf, type Tally } from '@quintain/simulation';
import { exactEstimate, measuredBy, type Estimate } from '@quintain/statistics';

const FLOAT_BYTES = 4;

/** Single precision is plenty for an error's estimate, and keeps a stored run small. */
function packLuck({ influences }: Estimate): string {
  const bytes = Buffer.alloc(influences.length * FLOAT_BYTES);
  influences.forEach((influence, lane) => bytes.writeFloatLE(influence, lane * FLOAT_BYTES));
  return bytes.toString('base64');
}

function unpack(value: number, trials: number, luck: string | undefined): Estimate {
  if (luck === undefined) return { ...exactEstimate(value), trials };
  const bytes = Buffer.from(luck, 'base64');
  const influences = Array.from({ length: bytes.length / FLOAT_BYTES }, (_, lane) =>
    bytes.readFloatLE(lane * FLOAT_BYTES),
  );
  return { ...exactEstimate(value), trials, influences };
}

/** What a drift check watches, in the form that pairs. An earlier version stored no survival. */
export interface Watched {
  readonly dps: Estimate;
  readonly survival?: Estimate;
}

export function watchedIn(tally: Tally): Watched {
  return { dps: dpsEstimate(tally), survival: estimateOf(tally, { series: 'survival' })! };
}

export function watchedInStored(
  result: Pick<PairResult, 'dps' | 'sampleDps' | 'iterations' | 'luck' | 'survival' | 'survivalLuck'>,
): Watched {
  const { dps, sampleDps = dps, iterations, luck, survival, survivalLuck } = result;
  return {
    dps: unpack(sampleDps, iterations, luck),
    survival: survival === undefined ? undefined : unpack(survival, iterations, survivalLuck),
  };
}

export function pairResultOf(build: string, encounter: string, tally: Tally): PairResult {
  const { mean, ci95, stdev, percentiles } = distributionOf(tally, 'dps')!;
  // Plain figures pair exactly with a later engine's, whatever that makes of the luck.
  const plain = measuredBy('plain', dpsEstimate(tally));
  const survival = estimateOf(tally, { series: 'survival' })!;
  const { won, lost, drawn } = outcomesOf(tally);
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
    winRate: won,
    lossRate: lost,
    drawRate: drawn,
    sampleDps: plain.value,
    luck: packLuck(plain),
    survival: survival.value,
    ...(tally.lost > 0 && { survivalLuck: packLuck(survival) }),
  };
}

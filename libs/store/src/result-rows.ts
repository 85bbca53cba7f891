import type { ResultOf, SimulationResult, WorkKind } from '@quintain/contracts';
import { storable } from './columns';
import type { Transaction } from './database';
import { writeSuiteRun } from './suites/suite-rows';

type RowWriter<Result> = (transaction: Transaction, workId: string, result: Result) => Promise<void>;

async function writeSimulation(
  transaction: Transaction,
  workId: string,
  result: SimulationResult,
): Promise<void> {
  const { dps } = result;
  const matchup = { build: storable(result.build), encounter: storable(result.encounter) };
  await transaction.work.updateMany({ where: { id: workId }, data: { ...matchup, dps: dps.mean } });
  await transaction.simulationResult.createMany({
    data: {
      workId,
      ...matchup,
      iterations: result.iterations,
      seed: result.seed,
      dps: dps.mean,
      dpsCi95: dps.ci95,
      dpsStdev: dps.stdev,
      dpsP5: dps.percentiles.p5,
      dpsP50: dps.percentiles.p50,
      dpsP95: dps.percentiles.p95,
      duration: result.duration.mean,
      timeToKill: result.timeToKill?.mean,
      damageTaken: result.damageTaken.mean,
      survival: result.survival?.mean,
      winRate: result.outcomes.won,
      lossRate: result.outcomes.lost,
      drawRate: result.outcomes.drawn,
    },
  });
  await transaction.breakdownRow.createMany({
    data: result.breakdown.map((row, index) => ({
      workId,
      index,
      member: storable(row.member),
      skill: storable(row.skill),
      part: storable(row.part),
      dps: row.dps,
      byType: row.byType,
    })),
  });
  await transaction.provenanceRow.createMany({
    data: result.provenance.map(({ source, dps, ci95, lossOnRemoval, lossCi95 }, index) => {
      return { workId, index, source: storable(source), dps, ci95, lossOnRemoval, lossCi95 };
    }),
  });
}

const ROW_WRITERS: { readonly [Kind in WorkKind]?: RowWriter<ResultOf<Kind>> } = {
  simulation: writeSimulation,
  suite: writeSuiteRun,
};

/** Spreads a result over rows that SQL can query, in the transaction that finishes its work. */
export async function writeResultRows<Kind extends WorkKind>(
  transaction: Transaction,
  work: { id: string; kind: Kind },
  result: ResultOf<Kind>,
): Promise<void> {
  await ROW_WRITERS[work.kind]?.(transaction, work.id, result);
}

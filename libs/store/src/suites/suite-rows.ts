import type { SuiteResult } from '@quintain/contracts';
import { storable, storableOrNull } from '../columns';
import type { Transaction } from '../database';

export async function writeSuiteRun(
  transaction: Transaction,
  workId: string,
  result: SuiteResult,
): Promise<void> {
  const { verdict, baseline, seed } = result;
  await transaction.suiteRun.updateMany({ where: { workId }, data: { verdict, baseline } });
  await transaction.checkRow.createMany({
    data: result.checks.map(({ diagnostics: _diagnostics, found: _found, ...check }, index) => ({
      ...check,
      workId,
      index,
      name: storable(check.name),
      build: storableOrNull(check.build),
      encounter: storable(check.encounter),
      rival: storableOrNull(check.rival),
      skill: storableOrNull(check.skill),
      status: storableOrNull(check.status),
      message: storable(check.message),
      causes: check.causes.map(({ path }) => storable(path)),
    })),
  });
  await transaction.suiteResult.createMany({
    data: result.results.map(
      ({ sampleDps: _sampleDps, luck: _luck, survivalLuck: _survivalLuck, ...pair }, index) => ({
        ...pair,
        workId,
        index,
        seed,
        build: storable(pair.build),
        encounter: storable(pair.encounter),
      }),
    ),
  });
}

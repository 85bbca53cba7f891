import type { Calibration } from '@quintain/contracts';
import { calibrationSummary, CHECK_FIGURES, checkGap, checkValue } from '@quintain/wording';
import type { ReactNode } from 'react';
import type { NameOf } from '../api/packs';
import { Card } from '../ui/page';
import { Table } from '../ui/table';
import { Warnings } from '../ui/warnings';

export function CalibrationView({ result, nameOf }: { result: Calibration; nameOf: NameOf }): ReactNode {
  const checks = result.checks.toSorted(
    (a, b) => Number(b.verdict === 'differs') - Number(a.verdict === 'differs'),
  );
  return (
    <>
      <Warnings of={result.warnings} />
      <Card title="The log against the simulation" about={calibrationSummary(result)}>
        <Table
          stacks
          rows={checks}
          columns={[
            [
              'Verdict',
              ({ verdict }) => (
                <span className={`badge ${verdict === 'agrees' ? 'up' : 'down'}`}>{verdict}</span>
              ),
              'tight',
            ],
            ['Skill', ({ skill }) => nameOf('skills', skill)],
            checks.some(({ part }) => part !== null) && [
              'Part',
              ({ part }) => nameOf('statuses', part ?? ''),
            ],
            ['Figure', ({ figure }) => CHECK_FIGURES[figure]],
            ['Logged', (check) => checkValue(check, check.logged), 'number'],
            [
              'Simulated',
              (check) => `${checkValue(check, check.simulated)} ± ${checkValue(check, check.margin)}`,
              'number',
            ],
            ['Difference', checkGap, 'number'],
          ]}
        />
      </Card>
    </>
  );
}

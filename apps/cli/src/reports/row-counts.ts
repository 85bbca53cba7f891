import type { RowCounts } from '@quintain/store';
import { whole } from '@quintain/wording';
import { left, right, table } from '../terminal/table';
import type { Line } from '../terminal/text';

export function rowCountsReport(heading: string, counts: RowCounts): Line[] {
  return [
    heading,
    ...table(Object.entries(counts), [
      left('table', ([name]) => name),
      right('rows', ([, count]) => whole(count)),
    ]),
  ];
}

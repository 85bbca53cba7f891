import type { MetricShare } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { sourceName, type NameOf } from '../api/packs';
import { Bar, Difference, Measured } from '../ui/figures';
import { percent } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Table } from '../ui/table';

interface Step {
  /** Absent for the last step, which is the whole build. */
  readonly share?: MetricShare;
  readonly from: number;
  readonly to: number;
}

/** From the base through each source, the largest first, to their sum. */
function stepsOf(shares: readonly MetricShare[]): Step[] {
  const rank = ({ source, value }: MetricShare): number => (source === 'base' ? Number.MAX_VALUE : value);
  let sum = 0;
  const steps = shares
    .toSorted((a, b) => rank(b) - rank(a))
    .map((share) => ({ share, from: sum, to: (sum += share.value) }));
  return [...steps, { from: 0, to: sum }];
}

function colorOf({ share }: Step, moreIsBetter: boolean): string {
  if (!share || share.source === 'base') return 'var(--muted)';
  return share.value < 0 === moreIsBetter ? 'var(--down)' : 'var(--up)';
}

interface WaterfallProps {
  readonly shares: readonly MetricShare[];
  readonly metric: string;
  /** The address that explains a source. */
  readonly explain: (source: string) => string;
  readonly nameOf: NameOf;
}

export function Waterfall({ shares, metric, explain, nameOf }: WaterfallProps): ReactNode {
  const { label: heading, format, moreIsBetter } = metricStyle(metric);
  const steps = stepsOf(shares);
  const total = steps.at(-1)!.to;
  const peak = Math.max(...steps.map(({ to }) => to));
  const name = ({ share }: Step): ReactNode => {
    if (!share) return 'Full build';
    const label = share.source === 'base' ? 'Base: stats and skills alone' : sourceName(share.source, nameOf);
    return <Link to={explain(share.source)}>{label}</Link>;
  };
  const amount = ({ share }: Step): ReactNode => {
    if (!share) return format(total);
    const figures = { value: share.value, ci95: share.ci95, format };
    return share.source === 'base' ? (
      <Measured {...figures} />
    ) : (
      <Difference {...figures} moreIsBetter={moreIsBetter} />
    );
  };
  return (
    <Table
      stacks
      rows={steps}
      rowClass={({ share }) => (share ? undefined : 'total')}
      columns={[
        ['Source', name, 'lead'],
        [
          metric === 'dps' ? 'From base to full DPS' : 'From base to the full build',
          (step) => (
            <Bar
              spans={[{ from: step.from / peak, to: step.to / peak, color: colorOf(step, moreIsBetter) }]}
            />
          ),
          'wide optional',
        ],
        [heading, amount, 'number'],
        ['Share', ({ from, to }) => percent((to - from) / total), 'number'],
        [
          'Lost if removed',
          ({ share }) =>
            share && <Measured value={share.lossOnRemoval} ci95={share.lossCi95} format={format} />,
          'number',
        ],
      ]}
    />
  );
}

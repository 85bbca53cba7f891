import type { Share } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { sourceName, type NameOf } from '../api/packs';
import { Bar, Difference, Measured } from '../ui/figures';
import { figure, percent } from '../ui/format';
import { Table } from '../ui/table';

interface Step {
  /** Absent for the last step, which is the whole build. */
  readonly share?: Share;
  readonly from: number;
  readonly to: number;
}

/** From the base through each source, the largest first, to their sum. */
function stepsOf(shares: readonly Share[]): Step[] {
  const rank = ({ source, dps }: Share): number => (source === 'base' ? Number.MAX_VALUE : dps);
  let sum = 0;
  const steps = shares
    .toSorted((a, b) => rank(b) - rank(a))
    .map((share) => ({ share, from: sum, to: (sum += share.dps) }));
  return [...steps, { from: 0, to: sum }];
}

function colorOf({ share }: Step): string {
  if (!share || share.source === 'base') return 'var(--muted)';
  return share.dps < 0 ? 'var(--down)' : 'var(--up)';
}

interface WaterfallProps {
  readonly shares: readonly Share[];
  /** The address that explains a source. */
  readonly explain: (source: string) => string;
  readonly nameOf: NameOf;
}

export function Waterfall({ shares, explain, nameOf }: WaterfallProps): ReactNode {
  const steps = stepsOf(shares);
  const total = steps.at(-1)!.to;
  const peak = Math.max(...steps.map(({ to }) => to));
  const name = ({ share }: Step): ReactNode => {
    if (!share) return 'Full build';
    const label = share.source === 'base' ? 'Base: stats and skills alone' : sourceName(share.source, nameOf);
    return <Link to={explain(share.source)}>{label}</Link>;
  };
  const amount = ({ share }: Step): ReactNode => {
    if (!share) return figure(total);
    const Shown = share.source === 'base' ? Measured : Difference;
    return <Shown value={share.dps} ci95={share.ci95} />;
  };
  return (
    <Table
      rows={steps}
      rowClass={({ share }) => (share ? undefined : 'total')}
      columns={[
        ['Source', name],
        [
          'From base to full DPS',
          (step) => <Bar spans={[{ from: step.from / peak, to: step.to / peak, color: colorOf(step) }]} />,
          'wide optional',
        ],
        ['DPS', amount, 'number'],
        ['Share', ({ from, to }) => percent((to - from) / total), 'number'],
        [
          'Lost if removed',
          ({ share }) => share && <Measured value={share.lossOnRemoval} ci95={share.lossCi95} />,
          'number',
        ],
      ]}
    />
  );
}

import type { Cell, Page, SweepLayout } from '@quintain/contracts';
import { DISTRIBUTED_SERIES } from '@quintain/model';
import { useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { get, path, withQuery } from '../api/client';
import type { NameOf } from '../api/packs';
import { Curves, type CurvePoint } from '../charts/curves';
import { useChoices } from '../ui/address';
import { metricStyle } from '../ui/metrics';
import { Picker, type Option } from '../ui/picker';
import { Failure } from '../ui/states';
import { spanOf } from './use-layout';

/** Some builds' cells in one encounter. */
export interface SliceProps {
  readonly id: string;
  readonly metric: string;
  readonly layout: SweepLayout;
  readonly builds: readonly string[];
  readonly encounter?: string;
  readonly nameOf: NameOf;
}

const BANDS: Option[] = [
  ['', '95% interval'],
  ['fights', 'Middle 90% of fights'],
];

/** The sweep's own metric is drawn by its score, as it is ranked, unless the band is of the fights themselves. */
function pointOf(cell: Cell, drawn: string, ofFights: boolean): CurvePoint | null {
  const series = DISTRIBUTED_SERIES.find((name) => name === drawn);
  const spread = series && cell[series];
  if (spread && ofFights)
    return { value: spread.mean, band: [spread.percentiles.p5, spread.percentiles.p95] };
  if (cell.metric?.name === drawn) return cell.score ?? cell.metric;
  if (spread) return { value: spread.mean, ci95: spread.ci95 };
  return drawn === 'winRate' && cell.winRate !== null ? { value: cell.winRate } : null;
}

/** Each build's cells along the one axis, with a gap for one that is not fought yet. */
export type Rows = readonly { readonly name: string; readonly cells: readonly (Cell | undefined)[] }[];

export function useRows({ id, layout, builds, encounter, nameOf }: SliceProps): {
  rows: Rows;
  error?: Error | null;
} {
  const spans = builds.map((build) => spanOf(layout, build, encounter));
  const pages = useQueries({
    queries: spans.map(({ from, count }) => {
      const address = withQuery(path`/v1/sweeps/${id}/cells`, {
        cursor: from > 0 ? from - 1 : null,
        limit: count,
      });
      return { queryKey: [address], queryFn: () => get<Page<Cell>>(address) };
    }),
  });
  const cells = new Map(pages.flatMap(({ data }) => data?.items ?? []).map((cell) => [cell.index, cell]));
  return {
    rows: spans.map(({ from, count }, place) => ({
      name: nameOf('builds', builds[place]!),
      cells: Array.from({ length: count }, (_, step) => cells.get(from + step)),
    })),
    error: pages.find((page) => page.error)?.error,
  };
}

export function anyCell(rows: Rows, test: (cell: Cell) => unknown): boolean {
  return rows.some(({ cells }) => cells.some((cell) => cell && test(cell)));
}

function useBandOfFights(): boolean {
  return useChoices()[0].get('band') === 'fights';
}

export function BandPicker(): ReactNode {
  const [, choose] = useChoices();
  const value = useBandOfFights() ? 'fights' : '';
  return <Picker label="Band" value={value} options={BANDS} onChange={(band) => choose({ band })} />;
}

export function RowCurves({
  rows,
  drawn,
  layout,
}: {
  rows: Rows;
  drawn: string;
  layout: SweepLayout;
}): ReactNode {
  const { name: axis, values } = layout.axes[0]!;
  const ofFights = useBandOfFights();
  const curves = rows.map(({ name, cells }) => ({
    name,
    points: cells.map((cell) => cell && pointOf(cell, drawn, ofFights)),
  }));
  const isScored =
    !(ofFights && DISTRIBUTED_SERIES.some((series) => series === drawn)) &&
    anyCell(rows, ({ metric, score }) => metric?.name === drawn && score && score.value !== metric.value);
  return (
    <>
      <Curves axis={axis} values={values!} metric={drawn} curves={curves} />
      {isScored && (
        <p className="muted">A fight that is not won or not survived counts against the figure.</p>
      )}
    </>
  );
}

/** A curve for each build along a sweep's one axis, of any metric that its cells hold. */
export function SweepCurves(props: SliceProps): ReactNode {
  const { metric, layout } = props;
  const [choices, choose] = useChoices();
  const { rows, error } = useRows(props);
  if (error) return <Failure error={error} />;
  const spreads: string[] = DISTRIBUTED_SERIES.filter((series) => anyCell(rows, (cell) => cell[series]));
  const offered = [...new Set([metric, ...spreads, 'winRate'])];
  const drawn = offered.find((each) => each === choices.get('draw')) ?? metric;
  return (
    <>
      <div className="row">
        <Picker
          label="Draw"
          value={drawn}
          options={offered.map((each) => [each, metricStyle(each).label])}
          onChange={(draw) => choose({ draw })}
        />
        {spreads.includes(drawn) && <BandPicker />}
      </div>
      <RowCurves rows={rows} drawn={drawn} layout={layout} />
    </>
  );
}

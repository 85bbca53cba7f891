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

/** A curve for each build along a sweep's one axis, of any metric that its cells hold. */
export function SweepCurves({ id, metric, layout, builds, encounter, nameOf }: SliceProps): ReactNode {
  const [choices, choose] = useChoices();
  const { name, values } = layout.axes[0]!;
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
  const error = pages.find((page) => page.error)?.error;
  if (error) return <Failure error={error} />;

  const cells = new Map(pages.flatMap(({ data }) => data?.items ?? []).map((cell) => [cell.index, cell]));
  const spreads: string[] = DISTRIBUTED_SERIES.filter((series) =>
    [...cells.values()].some((cell) => cell[series]),
  );
  const offered = [...new Set([metric, ...spreads, 'winRate'])];
  const drawn = offered.find((each) => each === choices.get('draw')) ?? metric;
  const ofFights = choices.get('band') === 'fights' && spreads.includes(drawn);
  const curves = builds.map((build, place) => ({
    name: nameOf('builds', build),
    points: values!.map((_, step) => {
      const cell = cells.get(spans[place]!.from + step);
      return cell && pointOf(cell, drawn, ofFights);
    }),
  }));
  const isScored =
    drawn === metric &&
    !ofFights &&
    [...cells.values()].some((cell) => cell.score && cell.score.value !== cell.metric?.value);
  return (
    <>
      <div className="row">
        <Picker
          label="Draw"
          value={drawn}
          options={offered.map((each) => [each, metricStyle(each).label])}
          onChange={(draw) => choose({ draw })}
        />
        {spreads.includes(drawn) && (
          <Picker
            label="Band"
            value={ofFights ? 'fights' : ''}
            options={BANDS}
            onChange={(band) => choose({ band })}
          />
        )}
        {isScored && (
          <span className="muted">A fight that is not won or not survived counts against the figure.</span>
        )}
      </div>
      <Curves axis={name} values={values!} metric={drawn} curves={curves} />
    </>
  );
}

import type { SweepFigures, SweepLayout } from '@quintain/contracts';
import { memo, type ReactNode } from 'react';
import { path, withQuery } from '../api/client';
import type { NameOf } from '../api/packs';
import { useGet } from '../api/queries';
import { SERIES_COLORS } from '../charts/chart';
import { Curves } from '../charts/curves';
import { HeatMap } from '../charts/heat-map';
import { metricStyle } from '../ui/metrics';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';
import { LevelCurves } from './level-curves';
import { SweepCurves, type SliceProps } from './sweep-curves';
import { spanOf, useDigest } from './use-layout';

/** Whole cells carry their intervals, but are large. Past this many in a curve, a picture reads only the metric. */
const MOST_WHOLE_CELLS = 300;
/** Room for a full set of curves through a hundred levels. */
const MOST_CELLS_READ = 700;
const MOST_FIGURES = 50_000;

interface PictureProps {
  readonly id: string;
  readonly metric: string;
  readonly layout: SweepLayout;
  readonly build: string | null;
  readonly encounter: string | null;
  readonly nameOf: NameOf;
  readonly isLeveling: boolean;
}

function FromFigures({ id, metric, layout, builds, encounter, nameOf }: SliceProps): ReactNode {
  const [first, second] = layout.axes.map(({ name, values }) => ({ name, values: values! }));
  const query = useGet<SweepFigures>(
    withQuery(path`/v1/sweeps/${id}/figures`, spanOf(layout, builds[0]!, encounter)),
  );
  return (
    <Loaded query={query}>
      {({ values }) => {
        if (second) return <HeatMap rows={first!} columns={second} metric={metric} figures={values} />;
        const points = values.map((value) => (value === null ? null : { value }));
        return (
          <Curves
            axis={first!.name}
            values={first!.values}
            metric={metric}
            curves={[{ name: nameOf('builds', builds[0]!), points }]}
          />
        );
      }}
    </Loaded>
  );
}

/** Curves for one axis and a heat map for two. Combinations, and more axes, have only the table. */
export const Picture = memo(function Picture(props: PictureProps): ReactNode {
  const { layout, nameOf } = props;
  const { axes } = layout;
  const { count } = spanOf(layout, '');
  const digest = useDigest(props.id);
  if (digest.isPending) return null;
  if (axes.length > 2 || axes.some(({ values }) => values === null) || count > MOST_FIGURES) return null;

  const hasIntervals = axes.length === 1 && count <= MOST_WHOLE_CELLS;
  const room = hasIntervals ? Math.min(SERIES_COLORS.length, Math.floor(MOST_CELLS_READ / count)) : 1;
  const chosen = layout.builds.filter((build) => build === props.build);
  const moving = (digest.data?.movers ?? []).filter(
    ({ build }) => layout.builds.includes(build) && (chosen[0] ?? build) === build,
  );
  const encounter =
    [props.encounter, moving[0]?.encounter].find((id) => layout.encounters.includes(id!)) ??
    layout.encounters[0];
  const movers = moving
    .filter((each) => (encounter ?? each.encounter) === each.encounter)
    .map(({ build }) => build);
  // Where there is no room for all, those that move come first. Each keeps its place, and so its color.
  const drawn = new Set([...new Set([...movers, ...layout.builds])].slice(0, room));
  const builds = chosen.length > 0 ? chosen : layout.builds.filter((build) => drawn.has(build));
  const title = [
    hasIntervals ? (builds.length === 1 ? 'Curve' : 'Curves') : metricStyle(props.metric).label,
    builds.length === 1 && `of ${nameOf('builds', builds[0]!)}`,
    encounter !== undefined && `against ${nameOf('encounters', encounter)}`,
  ];
  const about = [
    !hasIntervals && 'The intervals are in the table.',
    chosen.length === 0 &&
      builds.length < layout.builds.length &&
      'The builds that move most are drawn. Choose a build above to see another.',
    props.encounter === null && layout.encounters.length > 1 && 'Choose an encounter above to see another.',
  ];
  const Drawing = hasIntervals ? (props.isLeveling ? LevelCurves : SweepCurves) : FromFigures;
  return (
    <Card title={title.filter(Boolean).join(' ')} about={about.filter(Boolean).join(' ')}>
      <Drawing {...props} builds={builds} encounter={encounter} />
    </Card>
  );
});

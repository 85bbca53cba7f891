import type { Cell, Page, SweepLayout } from '@quintain/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path } from '../api/client';
import { useGet } from '../api/queries';
import { cellForm } from '../forms/links';
import { count, DUST, percent, signed } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Loaded } from '../ui/states';
import { isUnfinished } from '../work/kinds';
import type { ViewProps } from '../work/work-page';
import { standingsOf, type Standing } from './standings';

const MOST_CELLS = 1_000;
/** The gap at which a cell's color is at its strongest. */
const FULL_COLOR = 0.6;

/** The standings of a sweep without axes, for as many whole builds as one page holds. */
export function useStandings(
  id: string,
  layout: SweepLayout,
): { builds: string[]; query: UseQueryResult<Page<Cell>> } {
  const builds = layout.builds.slice(0, Math.max(1, Math.floor(MOST_CELLS / layout.encounters.length)));
  const limit = Math.min(MOST_CELLS, builds.length * layout.encounters.length);
  return { builds, query: useGet(path`/v1/sweeps/${id}/cells?limit=${limit}`) };
}

function tint(gap: number | null): string | undefined {
  if (gap === null) return undefined;
  const strength = 4 + 40 * Math.min(1, Math.abs(gap) / FULL_COLOR);
  return `color-mix(in srgb, var(${gap < 0 ? '--heat-down' : '--heat-up'}) ${strength}%, var(--surface))`;
}

function Square({ standing, work }: { standing?: Standing; work: ViewProps<'sweep'>['work'] }): ReactNode {
  if (!standing) return <td className="muted">{isUnfinished(work.status) ? '…' : '–'}</td>;
  const { cell, score, gap, isOutlier, risk } = standing;
  const { format } = metricStyle(work.request.metric);
  const plain =
    cell.metric?.value === score?.value
      ? ''
      : `; ${format(cell.metric?.value)} before lost fights count against it`;
  const title = score
    ? `${format(score.value)} ± ${format(score.ci95)}; ${percent(cell.winRate)} of fights won${plain}`
    : cell.diagnostics[0]?.message;
  return (
    <td className={isOutlier ? 'outlier' : undefined} style={{ background: tint(gap) }}>
      <Link to={cellForm(work, cell)} title={title}>
        <strong>{cell.status === 'invalid' ? 'invalid' : format(score?.value)}</strong>
        {gap !== null && (
          <small>
            {isOutlier && (gap > 0 ? '▲ ' : '▼ ')}
            {signed(Math.round(100 * gap), (points) => `${count(points!).replace('-', '−')}%`)}
          </small>
        )}
        {risk === 'wins-less' && (
          <small className="wins">wins {count(Math.floor(100 * cell.winRate! + DUST))}%</small>
        )}
        {risk === 'can-die' && <small className="wins">can die</small>}
      </Link>
    </td>
  );
}

/** Builds against encounters, each colored by its gap to that encounter's median build. */
export function Matrix({ work, nameOf, layout }: ViewProps<'sweep'> & { layout: SweepLayout }): ReactNode {
  const { builds, query } = useStandings(work.id, layout);
  const { encounters } = layout;
  const byIndex = new Map(standingsOf(query.data?.items ?? []).map((each) => [each.cell.index, each]));
  return (
    <Loaded query={query}>
      {() => (
        <>
          {builds.length < layout.builds.length && (
            <p className="warn">
              These are the first {count(builds.length)} of {count(layout.builds.length)} builds, and the
              medians are theirs.
            </p>
          )}
          <div className="scroll matrix-frame">
            <table className="matrix">
              <thead>
                <tr>
                  <td />
                  {encounters.map((id) => (
                    <th key={id} scope="col">
                      {nameOf('encounters', id)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {builds.map((build, row) => (
                  <tr key={build}>
                    <th scope="row">{nameOf('builds', build)}</th>
                    {encounters.map((id, column) => (
                      <Square key={id} standing={byIndex.get(row * encounters.length + column)} work={work} />
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </>
      )}
    </Loaded>
  );
}

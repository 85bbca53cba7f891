import type { Cell, Page, SweepLayout } from '@quintain/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path } from '../api/client';
import { useOutline, useRefs } from '../api/packs';
import { useGet } from '../api/queries';
import { buildPage } from '../builds/addresses';
import { cellForm } from '../forms/links';
import { count, DUST, measured, percent, plural, signed, wholePercent } from '../ui/format';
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

export const MATRIX_ABOUT =
  "Beside each is its gap to that encounter's median build: blue is better, and orange worse. A lost fight counts against the figure. Choose one to simulate it.";

/** Above 0, the gap is for the better. */
export function tint(gap: number | null): string | undefined {
  if (gap === null) return undefined;
  const strength = 4 + 40 * Math.min(1, Math.abs(gap) / FULL_COLOR);
  return `color-mix(in srgb, var(${gap < 0 ? '--heat-down' : '--heat-up'}) ${strength}%, var(--surface))`;
}

function Square({ standing, work }: { standing?: Standing; work: ViewProps<'sweep'>['work'] }): ReactNode {
  if (!standing) return <td className="muted">{isUnfinished(work.status) ? '…' : '–'}</td>;
  const { cell, score, gap, isOutlier, risk } = standing;
  const { format, moreIsBetter } = metricStyle(work.request.metric);
  const plain =
    cell.metric?.value === score?.value
      ? ''
      : `; ${format(cell.metric?.value)} before lost fights count against it`;
  const title = score
    ? `${measured(score.value, score.ci95, format)} over ${plural(cell.iterations, 'fight')}; ${percent(cell.winRate)} of fights won${plain}`
    : cell.diagnostics[0]?.message;
  return (
    <td
      className={isOutlier ? 'outlier' : undefined}
      style={{ background: tint(gap && (moreIsBetter ? gap : -gap)) }}
    >
      <Link to={cellForm(work, cell)} title={title}>
        <strong>{cell.status === 'invalid' ? 'invalid' : format(score?.value)}</strong>
        {gap !== null && (
          <small>
            {isOutlier && (gap > 0 ? '▲ ' : '▼ ')}
            {signed(gap, wholePercent)}
          </small>
        )}
        {risk === 'wins-less' && work.request.metric !== 'winRate' && (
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
  const outline = useOutline(work.content, true).data;
  const singles = new Set(outline?.sections.builds.map(({ id }) => id));
  const isCurrent = useRefs().some(({ name, version }) => name === work.ref && version === work.content);
  const [content, metric] = [isCurrent ? work.ref : work.content, work.request.metric];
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
                    <th scope="row">
                      {singles.has(build) ? (
                        <Link to={buildPage(build, { content, metric })}>{nameOf('builds', build)}</Link>
                      ) : (
                        nameOf('builds', build)
                      )}
                    </th>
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

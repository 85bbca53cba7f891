import type { Outline, SweepLayout } from '@quintain/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import { withQuery } from '../api/client';
import { namesIn, useOutline } from '../api/packs';
import { cellForm } from '../forms/links';
import { LastRun } from '../suites/last-run';
import { useLayout } from '../sweep/use-layout';
import { Difference, Measured } from '../ui/figures';
import { percent } from '../ui/format';
import { MetricPicker, useMetric } from '../ui/metric-picker';
import { metricStyle } from '../ui/metrics';
import { Card, Page } from '../ui/page';
import { RefPicker, useContent } from '../ui/ref-picker';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { pageOf } from '../work/kinds';
import { termsOf } from '../work/terms';
import { useWork } from '../work/use-work';
import { useWorkList, WorkTable } from '../work/work-list';
import { WorkState, type ViewProps } from '../work/work-page';
import { Matrix, MATRIX_ABOUT, useStandings } from './matrix';
import { OUTLYING, standingsOf } from './standings';
import { WholeSweep } from './whole-sweep';

const RECENT = '/v1/work?limit=6&results=false';
const MOST_OUTLIERS = 6;

function Outliers({ work, nameOf, layout }: ViewProps<'sweep'> & { layout: SweepLayout }): ReactNode {
  const { builds, query } = useStandings(work.id, layout);
  const { label, format, moreIsBetter } = metricStyle(work.request.metric);
  const cells = query.data?.items;
  // The last cells come a moment after the work is done.
  const isBehind = query.isFetching && (cells?.length ?? 0) < builds.length * layout.encounters.length;
  if (!cells || isBehind || work.status !== 'done') return null;
  const outliers = standingsOf(cells)
    .filter(({ isOutlier }) => isOutlier)
    .sort((a, b) => Math.abs(b.gap!) - Math.abs(a.gap!));
  const among = builds.length < layout.builds.length ? `, among the first ${builds.length} builds` : '';
  const shown =
    outliers.length > MOST_OUTLIERS
      ? `The farthest ${MOST_OUTLIERS} of ${outliers.length} results`
      : 'Results';
  return (
    <Card
      title="Outliers"
      about={`${shown} more than ${100 * OUTLYING}% from their encounter's median build${among}.`}
    >
      {outliers.length === 0 ? (
        <Empty>No build stands that far apart.</Empty>
      ) : (
        <Table
          stacks
          rows={outliers.slice(0, MOST_OUTLIERS)}
          columns={[
            [
              'Build',
              ({ cell }) => <Link to={cellForm(work, cell)}>{nameOf('builds', cell.build)}</Link>,
              'lead',
            ],
            ['Encounter', ({ cell }) => nameOf('encounters', cell.encounter)],
            [label, ({ score }) => <Measured {...score!} format={format} />, 'number'],
            [
              'From the median',
              ({ gap }) => <Difference value={gap} format={percent} moreIsBetter={moreIsBetter} />,
              'number',
            ],
          ]}
        />
      )}
    </Card>
  );
}

function Standings({ id, outline, again }: { id: string; outline: Outline; again: ReactNode }): ReactNode {
  const [work, layout] = [useWork<'sweep'>(id), useLayout(id)];
  const client = useQueryClient();
  const nameOf = namesIn(outline);
  useEffect(() => void client.invalidateQueries({ queryKey: [RECENT] }), [client, id]);
  return (
    <Loaded query={work}>
      {(sweep) => (
        <Loaded query={layout}>
          {(data) => (
            <>
              <WorkState work={sweep} />
              <Card
                title={`${metricStyle(sweep.request.metric).label} of every build in every encounter`}
                about={`From ${termsOf(sweep).fights}. ${MATRIX_ABOUT}`}
                actions={
                  <>
                    {(sweep.status === 'canceled' || sweep.status === 'failed') && again}
                    <Link className="button" to={pageOf(sweep)}>
                      As a table
                    </Link>
                  </>
                }
              >
                <Matrix work={sweep} nameOf={nameOf} layout={data} />
              </Card>
              <div className="side">
                <Outliers work={sweep} nameOf={nameOf} layout={data} />
              </div>
            </>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

/** What the heat map, which is of lone builds at one level, cannot show. */
function Questions({ content, metric }: { content: string; metric: string }): ReactNode {
  const parties = useOutline(content).data?.sections.parties ?? [];
  const ofParties = new URLSearchParams([
    ['content', content],
    ['metric', metric],
    ...parties.map(({ id }) => ['builds', id]),
  ]);
  return (
    <Card title="Other questions">
      <div className="row">
        {parties.length > 0 && (
          <Link className="button" to={`/new/sweep?${ofParties.toString()}`}>
            Every party…
          </Link>
        )}
        <Link className="button" to={withQuery('/new/leveling', { content })}>
          Leveling…
        </Link>
        <Link className="button" to={withQuery('/new/rivals', { content })}>
          Rivals…
        </Link>
      </div>
    </Card>
  );
}

export function OverviewPage(): ReactNode {
  const content = useContent();
  const metric = useMetric();
  const recent = useWorkList(RECENT);
  return (
    <Page
      title="Overview"
      actions={
        <>
          <MetricPicker />
          <RefPicker />
        </>
      }
    >
      <div className="overview">
        <Loaded query={useOutline(content)}>
          {(outline) =>
            outline.sections.builds.length > 0 && outline.sections.encounters.length > 0 ? (
              <WholeSweep key={outline.content + metric} outline={outline} content={content} metric={metric}>
                {(id, again) => <Standings id={id} outline={outline} again={again} />}
              </WholeSweep>
            ) : (
              <Empty>
                This pack needs a build and an encounter.{' '}
                <Link to={withQuery('/edit', { content })}>Open the editor.</Link>
              </Empty>
            )
          }
        </Loaded>
        <div className="side">
          <LastRun />
          <Questions content={content} metric={metric} />
        </div>
        <Card title="Recent work" actions={<Link to="/work">All results</Link>}>
          <Loaded query={recent}>{({ items }) => <WorkTable items={items} />}</Loaded>
        </Card>
      </div>
    </Page>
  );
}

import type { Cost, Outline, Page as Listing, SweepLayout } from '@quintain/contracts';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import { ApiError, get, post, withQuery } from '../api/client';
import { namesIn, useOutline } from '../api/packs';
import { cellForm } from '../forms/links';
import { LastRun } from '../suites/last-run';
import { useLayout } from '../sweep/use-layout';
import { Difference } from '../ui/figures';
import { duration, figure, percent } from '../ui/format';
import { Card, Page } from '../ui/page';
import { RefPicker, useContent } from '../ui/ref-picker';
import { Empty, Failure, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { pageOf, type WorkOf } from '../work/kinds';
import { useWork } from '../work/use-work';
import { useWorkList, WorkTable } from '../work/work-list';
import { WorkState, type ViewProps } from '../work/work-page';
import { Matrix, useStandings } from './matrix';
import { OUTLYING, standingsOf } from './standings';

/** Opening the page starts the overview's sweep unasked only if it is this cheap. */
const FREE_SECONDS = 30;
/** Enough for about 1%, which is all that a heat map can show. */
const ITERATIONS = 250;
const RECENT = '/v1/work?limit=6&results=false';
const MOST_OUTLIERS = 6;

type Sweep = WorkOf<'sweep'>;

function isOverview({ request: { builds, encounters, axes, metric, set, top } }: Sweep): boolean {
  const isPlain = axes.length === 0 && Object.keys(set).length === 0 && top === undefined;
  return isPlain && builds === 'all' && encounters === 'all' && metric === 'dps';
}

/** The newest sweep of everything in this version, or the cost of one if it is too dear, or the key may only read. */
async function findOrStart(outline: Outline, content: string): Promise<Sweep | Cost> {
  const { items } = await get<Listing<Sweep>>(withQuery('/v1/sweeps', { content: outline.content }));
  const found = items.find((sweep) => sweep.engine === outline.engine && isOverview(sweep));
  if (found) return found;
  const request = { content, iterations: ITERATIONS };
  const cost = await post<Cost>('/v1/estimates', { kind: 'sweep', request });
  if (cost.seconds[1] > FREE_SECONDS) return cost;
  return post<Sweep>('/v1/sweeps', request).catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 403) return cost;
    throw error;
  });
}

function Outliers({ work, nameOf, layout }: ViewProps<'sweep'> & { layout: SweepLayout }): ReactNode {
  const { builds, query } = useStandings(work.id, layout);
  const cells = query.data?.items;
  if (!cells || work.status !== 'done') return null;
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
          rows={outliers.slice(0, MOST_OUTLIERS)}
          columns={[
            ['Build', ({ cell }) => <Link to={cellForm(work, cell)}>{nameOf('builds', cell.build)}</Link>],
            ['Encounter', ({ cell }) => nameOf('encounters', cell.encounter)],
            ['DPS', ({ score }) => figure(score?.value), 'number'],
            ['From the median', ({ gap }) => <Difference value={gap} format={percent} />, 'number'],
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
                title="DPS of every build in every encounter"
                about="Beside each is its gap to that encounter's median build: blue above, orange below. A lost fight's damage is spread over the whole duration. Choose one to simulate it in full."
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

function Balance({ outline, content }: { outline: Outline; content: string }): ReactNode {
  const sweep = useQuery({
    queryKey: ['overview', outline.content],
    queryFn: () => findOrStart(outline, content),
  });
  const start = useMutation({
    mutationFn: () => post('/v1/sweeps', { content, iterations: ITERATIONS }),
    onSuccess: () => sweep.refetch(),
  });
  const again = (
    <button className="primary" disabled={start.isPending} onClick={() => start.mutate()}>
      Fight them all
    </button>
  );
  return (
    <>
      {start.error && <Failure error={start.error} />}
      <Loaded query={sweep}>
        {(found) =>
          'id' in found ? (
            <Standings id={found.id} outline={outline} again={again} />
          ) : (
            <Empty>
              This version has not been fought yet. That takes about {duration(found.seconds[1])}. {again}
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

export function OverviewPage(): ReactNode {
  const content = useContent();
  const recent = useWorkList(RECENT);
  return (
    <Page title="Overview" actions={<RefPicker />}>
      <div className="overview">
        <Loaded query={useOutline(content)}>
          {(outline) =>
            outline.sections.builds.length > 0 && outline.sections.encounters.length > 0 ? (
              <Balance outline={outline} content={content} />
            ) : (
              <Empty>
                This pack needs a build and an encounter. <Link to="/edit">Open the editor.</Link>
              </Empty>
            )
          }
        </Loaded>
        <div className="side">
          <LastRun />
        </div>
        <Card title="Recent work" actions={<Link to="/work">All results</Link>}>
          <Loaded query={recent}>{({ items }) => <WorkTable items={items} />}</Loaded>
        </Card>
      </div>
    </Page>
  );
}

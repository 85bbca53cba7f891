import type { HistoryItem, MatchupKey, Outline, Page as Listing } from '@quintain/contracts';
import { useQueries, type UseQueryOptions } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { get, path, withQuery } from '../api/client';
import { useOutline } from '../api/packs';
import { useGet } from '../api/queries';
import { fittedAxis } from '../charts/axis';
import { Curves } from '../charts/curves';
import { simulationForm } from '../forms/links';
import { useChoices } from '../ui/address';
import { Difference, Measured } from '../ui/figures';
import { count, dateTime, percent, shortVersion } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Card, Page } from '../ui/page';
import { FIRST_PAGE, Pager } from '../ui/pager';
import { optionsOf, Picker } from '../ui/picker';
import { RefPicker, useContent } from '../ui/ref-picker';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { pageOf } from '../work/kinds';

const PAGE_VERSIONS = 20;

function keyQuery({ version, build, encounter }: HistoryItem): UseQueryOptions<MatchupKey> {
  const address = withQuery(path`/v1/content/${version}/matchup-key`, { build, encounter });
  // A pack that only an earlier release could read still has its figures.
  return {
    queryKey: [address],
    queryFn: () => get<MatchupKey>(address).catch(() => ({ key: null })),
    staleTime: 'static',
  };
}

function Versions({ items }: { items: readonly HistoryItem[] }): ReactNode {
  const oldestFirst = items.toReversed();
  const keys = useQueries({ queries: items.map(keyQuery) }).map(({ data }) => data?.key);
  const change = ({ dps, ci95, engine }: HistoryItem, index: number): ReactNode => {
    const earlier = items[index + 1];
    if (!earlier || keys[index] === undefined || keys[index + 1] === undefined) return null;
    const isSameEngine = engine === earlier.engine;
    if (isSameEngine && keys[index] !== null && keys[index] === keys[index + 1]) {
      return <span className="muted">no edit reached it</span>;
    }
    // The two were not fought on the same luck, or not as often, so their errors add.
    const [gap, margin] = [(dps - earlier.dps) / earlier.dps, Math.hypot(ci95, earlier.ci95) / earlier.dps];
    return (
      <>
        <Difference value={gap} ci95={margin} format={percent} />
        {gap !== 0 && Math.abs(gap) <= margin && <div className="muted">within the noise</div>}
        {!isSameEngine && <div className="muted">new engine</div>}
      </>
    );
  };
  const patch = ({ version, build, encounter }: HistoryItem, index: number): ReactNode => {
    const before = items[index + 1]?.version;
    return (
      before && (
        <Link
          to={withQuery('/new/compare', { before, content: version, builds: build, encounters: encounter })}
        >
          What changed?
        </Link>
      )
    );
  };
  return (
    <>
      <Curves
        axis="Version"
        metric="dps"
        place={fittedAxis}
        values={oldestFirst.map(({ version }) => shortVersion(version))}
        curves={[{ name: 'DPS', points: oldestFirst.map(({ dps, ci95 }) => ({ value: dps, ci95 })) }]}
      />
      <Table
        stacks
        rows={items}
        columns={[
          [
            'Version',
            ({ version, work }) => (
              <Link to={pageOf({ kind: 'simulation', id: work })}>{shortVersion(version)}</Link>
            ),
          ],
          ['Since', ({ movedAt }) => dateTime(movedAt)],
          ['Message', ({ message }) => message],
          ['DPS', ({ dps, ci95 }) => <Measured value={dps} ci95={ci95} />, 'number'],
          ['Change', change, 'number'],
          ['Time to kill', ({ timeToKill }) => metricStyle('timeToKill').format(timeToKill), 'number'],
          ['Won', ({ winRate }) => percent(winRate), 'number'],
          items.some(({ survival }) => (survival ?? 1) < 1) && [
            'Survival',
            ({ survival }) => percent(survival),
            'number',
          ],
          ['Fights', ({ iterations }) => count(iterations), 'number'],
          ['', patch, 'tight'],
        ]}
      />
    </>
  );
}

function Matchup({
  sections: { builds, parties, encounters },
  content,
}: Pick<Outline, 'sections' | 'content'>): ReactNode {
  const [choices, choose] = useChoices();
  const build = choices.get('build') ?? builds[0]?.id ?? '';
  const encounter = choices.get('encounter') ?? encounters[0]?.id ?? '';
  const hasMatchup = build !== '' && encounter !== '';
  const history = useGet<Listing<HistoryItem>>(
    withQuery('/v1/history', {
      ref: content,
      build,
      encounter,
      limit: PAGE_VERSIONS,
      cursor: choices.get('cursor'),
    }),
    { enabled: hasMatchup },
  );
  if (!hasMatchup) return <Empty>This pack needs a build and an encounter.</Empty>;
  return (
    <Card
      title="DPS through the versions"
      actions={
        <>
          <Picker
            label="Build"
            value={build}
            options={optionsOf([...builds, ...parties])}
            onChange={(id) => choose({ build: id, ...FIRST_PAGE })}
          />
          <Picker
            label="Encounter"
            value={encounter}
            options={optionsOf(encounters)}
            onChange={(id) => choose({ encounter: id, ...FIRST_PAGE })}
          />
        </>
      }
    >
      <Loaded query={history}>
        {({ items, next }) =>
          items.length === 0 ? (
            <Empty>
              No simulation or suite run has measured this matchup yet.{' '}
              <Link to={simulationForm({ content, build, encounter })}>Simulate it.</Link>
            </Empty>
          ) : (
            <>
              <Versions items={items} />
              <Pager next={next} rows={items.length} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}

export function HistoryPage(): ReactNode {
  const content = useContent();
  return (
    <Page
      title="History"
      about="What simulations and suite runs measured in each version of a pack."
      actions={<RefPicker />}
    >
      <Loaded query={useOutline(content)}>
        {({ sections }) => <Matchup sections={sections} content={content} />}
      </Loaded>
    </Page>
  );
}

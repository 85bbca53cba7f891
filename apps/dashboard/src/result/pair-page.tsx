import type { Pairing } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path } from '../api/client';
import { MAIN, namesIn, useOutline, type NameOf } from '../api/packs';
import { useGet } from '../api/queries';
import { SERIES_COLORS } from '../charts/chart';
import { useChoices } from '../ui/address';
import { Difference, Legend, Measured, relativeChange, Tile } from '../ui/figures';
import { dateTime, plural } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Card, Page } from '../ui/page';
import { Picker, type Option } from '../ui/picker';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { pageOf, type WorkOf } from '../work/kinds';
import { outcomeOf, titleOf } from '../work/titles';
import { useWork } from '../work/use-work';
import { useWorkList } from '../work/work-list';
import { Overrides, packName } from '../work/work-page';
import { Histogram, Timeline } from './histogram';

type Simulation = WorkOf<'simulation'>;

const LETTERS = ['A', 'B'];

function Differences({ pairing: { differences, iterations, seed } }: { pairing: Pairing }): ReactNode {
  const rows = differences.map((row) => ({ ...row, ...metricStyle(row.metric) }));
  return (
    <>
      <Table
        rows={rows}
        columns={[
          ['Metric', ({ label }) => label],
          ['A', ({ first, format }) => format(first), 'number'],
          ['B', ({ second, format }) => format(second), 'number'],
          [
            'B − A',
            ({ difference, ci95, format, moreIsBetter }) => (
              <Difference value={difference} ci95={ci95} format={format} moreIsBetter={moreIsBetter} />
            ),
            'number',
          ],
          ['Change', ({ difference, first }) => relativeChange(difference, first), 'number'],
          [
            '',
            ({ difference, ci95 }) =>
              difference !== 0 && Math.abs(difference) <= ci95 ? 'within the noise' : '',
            'muted',
          ],
        ]}
      />
      <p className="muted">
        Both were fought again for this, on the same luck: {plural(iterations, 'fight')} each, with seed{' '}
        {seed}.
      </p>
    </>
  );
}

function Overlay({ sides, nameOf }: { sides: Simulation[]; nameOf: NameOf }): ReactNode {
  const results = sides.map(({ result }) => result!);
  const legend = <Legend entries={LETTERS.map((letter, index) => [letter, SERIES_COLORS[index]!])} />;
  return (
    <>
      <div className="columns">
        {sides.map((side, index) => (
          <Tile
            key={index}
            label={`${LETTERS[index]}: DPS`}
            note={
              <>
                <Link to={pageOf(side)}>{titleOf(side, nameOf)}</Link>, pack {packName(side)}
                <Overrides set={side.request.set} />
              </>
            }
          >
            <Measured value={results[index]!.dps.mean} ci95={results[index]!.dps.ci95} />
          </Tile>
        ))}
      </div>
      <div className="columns">
        <Card title="From fight to fight" actions={legend}>
          <Histogram label="DPS" of={results.map(({ dps }) => dps)} />
        </Card>
        <Card title="DPS through the fight" actions={legend}>
          <Timeline of={results.map(({ timeline }) => timeline)} />
        </Card>
      </div>
    </>
  );
}

function Pair({ a, b, nameOf }: { a: string; b: string; nameOf: NameOf }): ReactNode {
  const sides = [useWork<'simulation'>(a).data, useWork<'simulation'>(b).data];
  const pairing = useGet<Pairing>(path`/v1/simulations/${a}/difference/${b}`, { staleTime: Infinity });
  const done = sides.filter(
    (side): side is Simulation => side?.kind === 'simulation' && side.result !== null,
  );
  return (
    <>
      {done.length === 2 && <Overlay sides={done} nameOf={nameOf} />}
      <Card title="Paired difference">
        <Loaded query={pairing}>{(data) => <Differences pairing={data} />}</Loaded>
      </Card>
    </>
  );
}

export function PairPage(): ReactNode {
  const [choices, choose] = useChoices();
  const [a, b] = [choices.get('a'), choices.get('b')];
  const nameOf = namesIn(useOutline(MAIN).data);
  const optionOf = (work: Simulation): Option => [
    work.id,
    [titleOf(work, nameOf), outcomeOf(work), dateTime(work.createdAt)].join(' · '),
  ];
  return (
    <Page title="Two results" about="One over the other, with their difference measured fight by fight.">
      <Loaded query={useWorkList<Simulation>('/v1/simulations?status=done&limit=40&results=false')}>
        {({ items }) => (
          <div className="columns">
            {(['a', 'b'] as const).map((side) => (
              <Picker
                key={side}
                className="field"
                label={`Result ${side.toUpperCase()}`}
                value={choices.get(side) ?? ''}
                options={[['', 'Choose a simulation'], ...items.map(optionOf)]}
                onChange={(id) => choose({ [side]: id })}
              />
            ))}
          </div>
        )}
      </Loaded>
      {a && b ? <Pair a={a} b={b} nameOf={nameOf} /> : <Empty>Choose two finished simulations.</Empty>}
    </Page>
  );
}

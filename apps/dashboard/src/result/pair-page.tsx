import type { Pairing } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path, withQuery } from '../api/client';
import { useGet } from '../api/queries';
import { SERIES_COLORS } from '../charts/chart';
import { useChoices } from '../ui/address';
import { Difference, Legend, Measured, relativeChange, Tile } from '../ui/figures';
import { DUST, plural } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Card, Page } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { type WorkOf } from '../work/kinds';
import { OverrideList, termsOf } from '../work/terms';
import { useWork } from '../work/use-work';
import { WorkLink } from '../work/work-list';
import { Histogram, Timeline } from './histogram';
import { ResultPicker } from './result-picker';

type Simulation = WorkOf<'simulation'>;

const LETTERS = ['A', 'B'];

function Differences({ pairing: { differences, iterations, seed } }: { pairing: Pairing }): ReactNode {
  const rows = differences.map((row) => ({ ...row, ...metricStyle(row.metric) }));
  const diesMore = rows.some(
    ({ metric, difference, ci95 }) => /survival$/i.test(metric) && Math.abs(difference) > ci95 + DUST,
  );
  return (
    <>
      <Table
        stacks
        rows={rows}
        columns={[
          ['Metric', ({ label }) => label, 'lead'],
          ['A', ({ first, format }) => format(first), 'number'],
          ['B', ({ second, format }) => format(second), 'number'],
          [
            'B − A',
            ({ difference, ci95, format, unit, moreIsBetter }) => (
              <Difference
                value={difference}
                ci95={ci95}
                format={format}
                moreIsBetter={diesMore && unit !== '%' ? null : moreIsBetter}
              />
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
        {diesMore &&
          ' One side dies sooner, which can shorten its fights and flatter its rates, so those are not colored as better or worse.'}
      </p>
    </>
  );
}

function Overlay({ sides }: { sides: Simulation[] }): ReactNode {
  const results = sides.map(({ result }) => result!);
  const legend = <Legend entries={LETTERS.map((letter, index) => [letter, SERIES_COLORS[index]!])} />;
  const [before, after] = sides.map(({ content }) => content);
  return (
    <>
      {before !== after && (
        <p className="warn">
          A and B were fought on different versions of the pack, so their difference includes every edit
          between those. <Link to={withQuery('/new/compare', { before, content: after })}>What changed?</Link>
        </p>
      )}
      <div className="columns">
        {sides.map((side, index) => (
          <Tile
            key={index}
            label={`${LETTERS[index]}: DPS`}
            note={
              <>
                <WorkLink work={side} />, pack {termsOf(side).pack}, {termsOf(side).fights}
                <OverrideList of={termsOf(side).overrides} />
              </>
            }
          >
            <Measured value={results[index]!.dps.mean} ci95={results[index]!.dps.ci95} />
          </Tile>
        ))}
      </div>
      <div className="columns">
        <Card title="From fight to fight" actions={legend}>
          <Histogram metric="dps" of={results.map(({ dps }) => dps)} />
        </Card>
        <Card title="DPS through the fight" actions={legend}>
          <Timeline of={results.map(({ timeline }) => timeline)} />
        </Card>
      </div>
    </>
  );
}

function Pair({ a, b }: { a: string; b: string }): ReactNode {
  const sides = [useWork<'simulation'>(a).data, useWork<'simulation'>(b).data];
  const pairing = useGet<Pairing>(path`/v1/simulations/${a}/difference/${b}`, { staleTime: Infinity });
  const done = sides.filter(
    (side): side is Simulation => side?.kind === 'simulation' && side.result !== null,
  );
  return (
    <>
      {done.length === 2 && <Overlay sides={done} />}
      <Card title="Paired difference">
        <Loaded query={pairing}>{(data) => <Differences pairing={data} />}</Loaded>
      </Card>
    </>
  );
}

export function PairPage(): ReactNode {
  const [choices, choose] = useChoices();
  const [a, b] = [choices.get('a'), choices.get('b')];
  return (
    <Page
      title="Two results"
      about="One over the other, with their difference measured fight by fight."
      actions={
        <button disabled={!a && !b} onClick={() => choose({ a: b, b: a })}>
          Swap A and B
        </button>
      }
    >
      <div className="columns">
        <ResultPicker label="Result A" value={a ?? ''} onChange={(id) => choose({ a: id })} />
        <ResultPicker label="Result B" value={b ?? ''} onChange={(id) => choose({ b: id })} />
      </div>
      {a && b ? <Pair a={a} b={b} /> : <Empty>Choose two finished simulations.</Empty>}
    </Page>
  );
}

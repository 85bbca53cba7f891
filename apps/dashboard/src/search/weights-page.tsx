import type { Weight, WeightsResult } from '@quintain/contracts';
import { weightFormat, weightName } from '@quintain/wording';
import { useState, type ReactNode } from 'react';
import { termName, type NameOf } from '../api/packs';
import { Curves } from '../charts/curves';
import { Bar, Difference, Measured, Tile } from '../ui/figures';
import { onPage, wholePercent } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Card } from '../ui/page';
import { Empty } from '../ui/states';
import { Table } from '../ui/table';
import { Warnings } from '../ui/warnings';
import { WorkPage, type ViewProps } from '../work/work-page';

function Curve({
  weight,
  title,
  metric,
}: {
  weight: Weight;
  title: string;
  metric: WeightsResult['metric'];
}): ReactNode {
  const name = title.replace(/^\S+ /, '');
  const points = weight.curve.map(({ difference, ci95 }) => ({ value: metric.value + difference, ci95 }));
  const values = weight.curve.map(({ amount }) => (weight.per === 1 ? amount : `${amount}%`));
  return (
    <section aria-label={`Curve of ${name}`}>
      <Curves axis={`More ${name}`} values={values} metric={metric.name} curves={[{ name, points }]} />
    </section>
  );
}

/** Each stat's weight, and the curve of the one that is chosen. */
export function WeightsTable({
  result: { weights, metric, inert },
  nameOf,
}: {
  result: WeightsResult;
  nameOf: NameOf;
}): ReactNode {
  const [chosen, choose] = useState<string>();
  const { label, unit, moreIsBetter } = metricStyle(metric.name);
  if (weights.length === 0) return <Empty>No stat moves this metric here.</Empty>;
  const largest = Math.max(...weights.map(({ difference }) => Math.abs(difference)));
  const format = onPage(weightFormat(unit, largest));
  const titleOf = ({ stat, type, ...weight }: Weight): string =>
    weightName({ ...weight, stat: termName(stat, nameOf), type: type && termName(type, nameOf) });
  const drawn = weights.find((weight) => titleOf(weight) === chosen);
  const toggle = (weight: Weight): ReactNode => (
    <button
      aria-pressed={weight === drawn}
      aria-label={`Curve of ${titleOf(weight)}`}
      onClick={() => choose(weight === drawn ? undefined : titleOf(weight))}
    >
      Curve
    </button>
  );
  return (
    <>
      <Table
        rows={weights}
        stacks
        columns={[
          ['Stat', titleOf, 'lead'],
          [
            label,
            ({ difference, ci95 }) => (
              <Difference value={difference} ci95={ci95} format={format} moreIsBetter={moreIsBetter} />
            ),
            'number',
          ],
          [
            '',
            (weight) => (
              <>
                <Bar spans={[{ from: 0, to: Math.abs(weight.difference) / largest }]} />
                {weight.bend && <span className="warn">{weight.bend.message}</span>}
                {weight === drawn && <Curve weight={weight} title={titleOf(weight)} metric={metric} />}
              </>
            ),
            'wide',
          ],
          ['', toggle, 'tight'],
        ]}
      />
      {inert.length > 0 && (
        <p className="muted">No effect: {inert.map((stat) => termName(stat, nameOf)).join(', ')}.</p>
      )}
    </>
  );
}

function View({ work: { result }, nameOf }: ViewProps<'weights'>): ReactNode {
  if (!result) return null;
  const { metric, durationSpread } = result;
  const { label, format } = metricStyle(metric.name);
  return (
    <>
      <div className="tiles">
        <Tile
          label={label}
          note={metric.isScore ? 'as a score: lost fights count against it' : 'with the stats that it has'}
        >
          <Measured {...metric} format={format} />
        </Tile>
      </div>
      <Warnings of={result.warnings} />
      <Card
        title="What one more point is worth"
        about={
          durationSpread > 0 && `The length of the fight was varied by ±${wholePercent(durationSpread)}.`
        }
      >
        <WeightsTable result={result} nameOf={nameOf} />
      </Card>
    </>
  );
}

export function WeightsPage(): ReactNode {
  return <WorkPage kind="weights" View={View} />;
}

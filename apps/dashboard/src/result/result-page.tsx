import type { Distribution, SimulationResult } from '@quintain/contracts';
import { DISTRIBUTED_SERIES, metricLabel, parseMetric } from '@quintain/model';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { withQuery } from '../api/client';
import { explainPage } from '../explain/use-explanation';
import { useChoices } from '../ui/address';
import { Measured, Tile } from '../ui/figures';
import { figure, percent, plural, type Format } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Card } from '../ui/page';
import { Picker } from '../ui/picker';
import { Empty } from '../ui/states';
import { Warnings } from '../ui/warnings';
import { pageOf } from '../work/kinds';
import { termsOf } from '../work/terms';
import { WorkPage, type ViewProps } from '../work/work-page';
import { AverageFight, Breakdown, Uptimes } from './details';
import { Histogram, Timeline } from './histogram';
import { Deaths, Gains, Heals, Incoming, Members, Rolls } from './party';
import { Waterfall } from './waterfall';

function Headlines({ result }: { result: SimulationResult }): ReactNode {
  const { dps, outcomes, timeToKill, duration, damageTaken, survival, healing, overhealing, iterations } =
    result;
  const time = timeToKill ?? duration;
  return (
    <div className="tiles">
      <Tile label="DPS" note={`mean of ${plural(iterations, 'fight')}, 95% interval`}>
        <Measured value={dps.mean} ci95={dps.ci95} />
      </Tile>
      <Tile
        label="Fights won"
        note={`${percent(outcomes.lost)} lost, ${outcomes.drawn ? `${percent(outcomes.drawn)} drawn, ` : ''}${percent(outcomes.timedOut)} ran out of time`}
      >
        {percent(outcomes.won)}
      </Tile>
      <Tile
        label={timeToKill ? 'Time to kill' : 'Duration'}
        note={timeToKill ? 'in the fights that were won' : 'no fight was won'}
      >
        <Measured value={time.mean} ci95={time.ci95} format={metricStyle('duration').format} />
      </Tile>
      <Tile label="Damage taken" note="by the party, each second">
        <Measured value={damageTaken.mean} ci95={damageTaken.ci95} />
      </Tile>
      {healing && overhealing && healing.mean + overhealing.mean > 0 && (
        <Tile label="Healing" note={`each second, and ${figure(overhealing.mean)} of overhealing`}>
          <Measured value={healing.mean} ci95={healing.ci95} />
        </Tile>
      )}
      {survival && survival.min < 1 && (
        <Tile label="Survival" note="the share of the duration that the party lived">
          <Measured value={survival.mean} ci95={survival.ci95} format={percent} />
        </Tile>
      )}
    </div>
  );
}

function Percentiles({
  of: { min, max, percentiles },
  format,
}: {
  of: Distribution;
  format: Format;
}): ReactNode {
  return (
    <dl className="percentiles">
      {Object.entries({ min, ...percentiles, max }).map(([name, value]) => (
        <div key={name}>
          <dt className="muted">{name}</dt>
          <dd>{format(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Spread({ result }: { result: SimulationResult }): ReactNode {
  const [choices, choose] = useChoices();
  const offered = DISTRIBUTED_SERIES.filter((name) => result[name]);
  const chosen = offered.find((name) => name === choices.get('spread')) ?? 'dps';
  const options = offered.map((name) => [name, metricStyle(name).label] as const);
  return (
    <Card
      title="From fight to fight"
      actions={
        <Picker label="Show" value={chosen} options={options} onChange={(spread) => choose({ spread })} />
      }
    >
      <Histogram metric={chosen} of={[result[chosen]!]} />
      <Percentiles of={result[chosen]!} format={metricStyle(chosen).unit === '%' ? percent : figure} />
    </Card>
  );
}

function View({ work, nameOf }: ViewProps<'simulation'>): ReactNode {
  const { result, content } = work;
  if (!result) return null;
  const earned = result.metricProvenance;
  const { overrides: set, level } = termsOf(work);
  const explain = (source: string): string =>
    explainPage({ content, build: result.build, set, level, source: source === 'base' ? undefined : source });
  return (
    <>
      <Headlines result={result} />
      <Warnings of={result.warnings} />
      <Members result={result} nameOf={nameOf} />
      <div className="columns">
        <Spread result={result} />
        <Card title="DPS through the fight" about="The mean over the fights that lasted that long.">
          <Timeline of={[result.timeline]} />
        </Card>
      </div>
      <Card
        title="What earned the damage"
        about="Each source's mean gain over all orders of adding the sources. Choose one to see where it applies."
      >
        {result.provenance.length === 0 ? (
          <Empty>This simulation was run without provenance.</Empty>
        ) : (
          <Waterfall
            shares={result.provenance.map((share) => ({ ...share, value: share.dps }))}
            metric="dps"
            explain={explain}
            nameOf={nameOf}
          />
        )}
      </Card>
      {earned && (
        <Card
          title={`What earned its ${metricLabel(parseMetric(earned.metric))}`}
          about="The same, for the metric that was asked for."
        >
          <Waterfall shares={earned.shares} metric={earned.metric} explain={explain} nameOf={nameOf} />
        </Card>
      )}
      <Breakdown result={result} nameOf={nameOf} />
      <Deaths result={result} nameOf={nameOf} replay={`${pageOf(work)}/replay`} />
      <Incoming result={result} nameOf={nameOf} />
      <Heals result={result} nameOf={nameOf} />
      <div className="columns">
        <Uptimes result={result} nameOf={nameOf} />
        <AverageFight result={result} nameOf={nameOf} />
        <Gains result={result} nameOf={nameOf} />
        <Rolls result={result} nameOf={nameOf} />
      </div>
    </>
  );
}

function Actions({ work }: ViewProps<'simulation'>): ReactNode {
  if (!work.result) return null;
  return (
    <>
      <Link className="button" to={`${pageOf(work)}/replay`}>
        Replay a fight
      </Link>
      <Link className="button" to={withQuery('/pair', { a: work.id })}>
        Compare with…
      </Link>
    </>
  );
}

export function ResultPage(): ReactNode {
  return <WorkPage kind="simulation" View={View} Actions={Actions} />;
}

import type { BuildChange, FoundBuild, OptimizeResult } from '@quintain/contracts';
import { roughCount } from '@quintain/wording';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { sourceName, type NameOf } from '../api/packs';
import { simulationForm } from '../forms/links';
import { Bar, Difference, Measured, relativeChange, Tile } from '../ui/figures';
import { capitalized, count, percent, plural } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Card } from '../ui/page';
import { RowDiagnostics } from '../ui/states';
import { Table } from '../ui/table';
import { Warnings } from '../ui/warnings';
import { WorkPage, type ViewProps } from '../work/work-page';
import { BuildText } from './build-text';

type Props = ViewProps<'optimize'> & { result: OptimizeResult };

function changeText({ kind, source, message }: BuildChange, nameOf: NameOf): string {
  if (kind === 'added' || kind === 'removed')
    return `${kind === 'added' ? '+' : '−'} ${sourceName(source, nameOf)}`;
  return capitalized(message);
}

function Found({
  work,
  nameOf,
  result,
  found,
  rank,
}: Props & { found: FoundBuild; rank: number }): ReactNode {
  const { content, ref, request } = work;
  const { build, seed, iterations } = result;
  const { label, format, moreIsBetter } = metricStyle(found.metric.name);
  const set = { ...request.set, ...result.keptRivals, [`builds.${build}`]: found.build };
  const about = (
    <>
      {label} <Measured {...found.metric} format={format} />
      {found.vsStart && (
        <>
          {', '}
          <Difference
            value={found.vsStart.difference}
            ci95={found.vsStart.ci95}
            format={format}
            moreIsBetter={moreIsBetter}
          />{' '}
          on {nameOf('builds', build)}
        </>
      )}
    </>
  );
  return (
    <Card title={`Build ${rank}`} about={about}>
      <Table
        rows={found.encounters}
        stacks
        columns={[
          ['Encounter', ({ encounter }) => nameOf('encounters', encounter), 'lead'],
          [label, ({ metric }) => <Measured {...metric} format={format} />, 'number'],
          ['Wins', ({ winRate }) => percent(winRate), 'number'],
          ['Dies', ({ deathRate }) => percent(deathRate), 'number'],
          request.require.length > 0 && [
            'Requirements',
            ({ requirements }) =>
              requirements.map(({ name, met }) => `${met ? 'meets' : 'misses'} ${name}`).join(', '),
          ],
          [
            '',
            ({ encounter }) => (
              <Link
                to={simulationForm({
                  content,
                  ref,
                  build: result.party ?? build,
                  encounter,
                  seed,
                  iterations,
                  set,
                })}
              >
                Simulate
              </Link>
            ),
            'tight',
          ],
        ]}
      />
      <BuildText id={`${build}_${rank}`} build={found.build} />
      <details open={rank === 1 && found.changes.length > 0}>
        <summary>{plural(found.changes.length, 'change')}</summary>
        <ul className="build-changes">
          {found.changes.map((change, index) => (
            <li key={index}>{changeText(change, nameOf)}</li>
          ))}
        </ul>
      </details>
      <RowDiagnostics diagnostics={found.diagnostics} />
    </Card>
  );
}

function UsageCard({ work, nameOf, result: { usage, nearBest } }: Props): ReactNode {
  if (usage.length === 0) return null;
  return (
    <Card
      title="Usage"
      about={`How often each option helps the ${plural(nearBest, 'build')} found within ${work.request.near} of the best.`}
    >
      <Table
        rows={usage}
        wordsOf={({ source, verdict }) => [sourceName(source, nameOf), verdict]}
        columns={[
          ['Option', ({ source }) => sourceName(source, nameOf)],
          ['Verdict', ({ verdict }) => verdict, 'tight'],
          ['Share', ({ share }) => percent(share), 'number'],
          ['', ({ share }) => share > 0 && <Bar spans={[{ from: 0, to: share }]} />, 'wide'],
        ]}
      />
    </Card>
  );
}

function View(props: ViewProps<'optimize'>): ReactNode {
  const { result } = props.work;
  if (!result) return null;
  const { start, best, candidates, magnitude, iterations } = result;
  const { label, format } = metricStyle(start.metric.name);
  return (
    <>
      <div className="tiles">
        <Tile
          label={`Best ${label}`}
          note={`${relativeChange(best[0]?.vsStart?.difference ?? null, start.metric.value)} on the start`}
        >
          <Measured value={best[0]?.metric.value} ci95={best[0]?.metric.ci95} format={format} />
        </Tile>
        <Tile label="At the start" note={props.nameOf('builds', result.build)}>
          <Measured {...start.metric} format={format} />
        </Tile>
        <Tile label="Builds fought" note={`of about ${roughCount(magnitude)}`}>
          {count(candidates)}
        </Tile>
      </div>
      <p className="muted">
        These figures are from {plural(iterations, 'fight')} each, which the search never saw.
      </p>
      {result.status === 'unmet' && (
        <p className="warn">No build that was found meets the requirements. These come closest.</p>
      )}
      <Warnings of={result.warnings} />
      {best.map((found, index) => (
        <Found key={index} {...props} result={result} found={found} rank={index + 1} />
      ))}
      <UsageCard {...props} result={result} />
    </>
  );
}

export function OptimizePage(): ReactNode {
  return <WorkPage kind="optimize" View={View} />;
}

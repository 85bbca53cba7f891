import type { Check } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { BuildText } from '../search/build-text';
import { Causes } from '../studies/causes';
import { Badge, Tile } from '../ui/figures';
import { count, shortVersion } from '../ui/format';
import { Card } from '../ui/page';
import { Empty, RowDiagnostics } from '../ui/states';
import { Table } from '../ui/table';
import { Warnings } from '../ui/warnings';
import { WorkPage, type ViewProps } from '../work/work-page';
import { Accept } from './accept';
import { findingOf, limitOf, matchupOf, subjectOf } from './check-words';
import { LevelBands } from './level-bands';
import { RunVerdict } from './runs';

const URGENCY = { fail: 0, inconclusive: 1, pass: 2 };

/** That a matchup can be fought at all is the least news. */
function placeInList({ verdict, kind }: Check): number {
  return 2 * URGENCY[verdict] + Number(kind === 'runs' && verdict === 'pass');
}

function View({ work, nameOf }: ViewProps<'suite'>): ReactNode {
  const { result } = work;
  if (!result) return null;
  const { counts, baseline } = result;
  const checks = result.checks.toSorted((a, b) => placeInList(a) - placeInList(b));
  const finding = (check: Check): ReactNode => (
    <>
      {findingOf(check, nameOf)}{' '}
      {check.causedBy === 'engine' && <span className="badge warn">the engine changed</span>}
      {check.found?.map(({ from, build }) => (
        <details key={from} open={check.verdict !== 'pass' && check.build !== null}>
          <summary>The best from {nameOf('builds', from)}</summary>
          <BuildText id={`${from}_best`} build={build} />
        </details>
      ))}
      <Causes causes={check.causes} nameOf={nameOf} />
      <RowDiagnostics diagnostics={check.diagnostics.filter(({ message }) => message !== check.message)} />
    </>
  );
  return (
    <>
      <div className="tiles">
        <Tile
          label="Verdict"
          note={baseline ? `against the baseline ${shortVersion(baseline)}` : 'with no baseline'}
        >
          <RunVerdict run={work} />
        </Tile>
        <Tile label="Failed">{count(counts.fail)}</Tile>
        <Tile label="Inconclusive">{count(counts.inconclusive)}</Tile>
        <Tile label="Passed">{count(counts.pass)}</Tile>
      </div>
      <Warnings of={result.warnings} />
      <Accept run={work} />
      <LevelBands checks={result.checks} nameOf={nameOf} />
      <Card title="Checks" about="Those that need attention come first.">
        {checks.length === 0 ? (
          <Empty>This suite has nothing to check.</Empty>
        ) : (
          <Table
            rows={checks}
            stacks
            wordsOf={(check) => [
              matchupOf(check, nameOf),
              subjectOf(check, nameOf),
              check.verdict,
              check.kind,
            ]}
            columns={[
              ['Verdict', ({ verdict }) => <Badge word={verdict} />, 'tight'],
              ['Matchup', (check) => matchupOf(check, nameOf)],
              ['Check', (check) => subjectOf(check, nameOf)],
              ['Limit', limitOf, 'tight'],
              ['Finding', finding, 'wide'],
              ['Fights', ({ iterations }) => count(iterations), 'number'],
            ]}
          />
        )}
      </Card>
    </>
  );
}

export function RunPage(): ReactNode {
  return <WorkPage kind="suite" View={View} />;
}

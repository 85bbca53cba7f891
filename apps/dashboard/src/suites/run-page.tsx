import type { Check } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { Causes } from '../studies/causes';
import { Badge, Tile } from '../ui/figures';
import { count, shortVersion } from '../ui/format';
import { Card } from '../ui/page';
import { Empty, RowDiagnostics } from '../ui/states';
import { Table } from '../ui/table';
import { Warnings } from '../ui/warnings';
import { WorkPage, type ViewProps } from '../work/work-page';
import { Accept } from './accept';

const URGENCY = { fail: 0, inconclusive: 1, pass: 2 };

function View({ work, nameOf }: ViewProps<'suite'>): ReactNode {
  const { result } = work;
  if (!result) return null;
  const { counts, baseline } = result;
  const checks = result.checks.toSorted((a, b) => URGENCY[a.verdict] - URGENCY[b.verdict]);
  const finding = ({ message, causes, causedBy, diagnostics }: Check): ReactNode => (
    <>
      {message} {causedBy === 'engine' && <span className="badge warn">the engine changed</span>}
      <Causes causes={causes} />
      <RowDiagnostics diagnostics={diagnostics} />
    </>
  );
  return (
    <>
      <div className="tiles">
        <Tile
          label="Verdict"
          note={baseline ? `against the baseline ${shortVersion(baseline)}` : 'with no baseline'}
        >
          <Badge word={result.verdict} />
        </Tile>
        <Tile label="Failed">{count(counts.fail)}</Tile>
        <Tile label="Inconclusive">{count(counts.inconclusive)}</Tile>
        <Tile label="Passed">{count(counts.pass)}</Tile>
      </div>
      <Warnings of={result.warnings} />
      <Accept run={work} />
      <Card title="Checks" about="Those that need attention come first.">
        {checks.length === 0 ? (
          <Empty>This suite has nothing to check.</Empty>
        ) : (
          <Table
            rows={checks}
            wordsOf={({ build, encounter, verdict, kind }) => [
              nameOf('builds', build ?? ''),
              nameOf('encounters', encounter),
              verdict,
              kind,
            ]}
            columns={[
              ['Verdict', ({ verdict }) => <Badge word={verdict} />, 'tight'],
              ['Check', ({ kind }) => kind],
              ['Build', ({ build }) => (build === null ? 'All builds' : nameOf('builds', build))],
              ['Encounter', ({ encounter }) => nameOf('encounters', encounter)],
              ['Finding', finding],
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

import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { withQuery } from '../api/client';
import { overrideLines } from '../forms/draft';
import { findingOf, limitOf, matchupOf, subjectOf } from '../suites/check-words';
import { Badge } from '../ui/figures';
import { written } from '../ui/format';
import { Card } from '../ui/page';
import { Table } from '../ui/table';
import { Warnings } from '../ui/warnings';
import { WorkPage, type ViewProps } from '../work/work-page';

function View({ work: { result, content, ref }, nameOf }: ViewProps<'tune'>): ReactNode {
  if (!result) return null;
  const { suite, status, changes, conflicts } = result;
  const patched = { content, ref, set: overrideLines(result.set) };
  const checks = result.checks.filter(({ kind, verdict }) => kind !== 'runs' || verdict !== 'pass');
  return (
    <>
      <div className="row">
        <Badge word={status} /> {result.message}
      </div>
      <Warnings of={result.warnings} />
      {conflicts.length > 0 && (
        <Card title="Unmet">
          {conflicts.map(({ check, message }, index) => (
            <p key={`${index} ${check}`}>{message}</p>
          ))}
        </Card>
      )}
      {changes.length > 0 && (
        <Card
          title={status === 'solved' ? 'The patch' : 'The closest patch'}
          actions={
            <>
              <Link to={withQuery('/new/compare', { ...patched, before: content })}>
                See all that it does
              </Link>
              <Link to={withQuery('/new/suite', { ...patched, suite })}>Run the suite with it</Link>
            </>
          }
        >
          <Table
            rows={changes}
            stacks
            columns={[
              ['Knob', ({ path }) => <code>{path}</code>, 'lead'],
              ['Before', ({ before, path }) => written(before, path), 'number'],
              ['After', ({ after, path }) => <strong>{written(after, path)}</strong>, 'number'],
            ]}
          />
        </Card>
      )}
      <Card title="Checks" about="With the patch. Those that need attention come first.">
        <Table
          rows={checks.toSorted((a, b) => Number(a.verdict === 'pass') - Number(b.verdict === 'pass'))}
          stacks
          wordsOf={(check) => [matchupOf(check, nameOf), subjectOf(check, nameOf), check.verdict]}
          columns={[
            ['Verdict', ({ verdict }) => <Badge word={verdict} />, 'tight'],
            ['Matchup', (check) => matchupOf(check, nameOf)],
            ['Check', (check) => subjectOf(check, nameOf)],
            ['Limit', limitOf, 'tight'],
            ['Finding', (check) => findingOf(check, nameOf), 'wide'],
          ]}
        />
      </Card>
    </>
  );
}

export function TunePage(): ReactNode {
  return <WorkPage kind="tune" View={View} />;
}

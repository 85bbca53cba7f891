import type { SuiteSummary } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path, withQuery } from '../api/client';
import { namesIn, useOutline, useRefs } from '../api/packs';
import { useChoices } from '../ui/address';
import { dateTime, shortVersion } from '../ui/format';
import { Card, Page } from '../ui/page';
import { FIRST_PAGE, Pager } from '../ui/pager';
import { Picker } from '../ui/picker';
import { RefPicker, useContent } from '../ui/ref-picker';
import { Diagnostics, Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { pageOf } from '../work/kinds';
import { PackOf } from '../work/terms';
import { useWorkList } from '../work/work-list';
import { LatestRun } from './last-run';
import {
  acceptanceNotes,
  checkCounts,
  NoSuites,
  RunLink,
  RunVerdict,
  useAcceptances,
  useSuites,
  type Run,
} from './runs';

function Runs({
  suite: { id, baseline, schedule, diagnostics },
  name,
}: {
  suite: SuiteSummary;
  name: string;
}): ReactNode {
  const runs = useWorkList<Run>(
    withQuery(path`/v1/suites/${id}/runs`, {
      limit: 15,
      results: false,
      cursor: useChoices()[0].get('cursor'),
    }),
  );
  const acceptances = useAcceptances(id).data?.items ?? [];
  const current = useRefs().find((ref) => ref.name === baseline)?.version;
  const about = [
    baseline === null
      ? 'It has no baseline, so only its assertions are checked.'
      : `Drift is measured from the ref “${baseline}”, ${current ? `now at ${shortVersion(current)}` : 'once a run has been accepted'}.`,
    schedule && `It runs on ${schedule.ref} by the schedule “${schedule.cron}”, in ${schedule.timezone}.`,
  ];
  const accepted = (run: Run): ReactNode => {
    const found = acceptances.find((acceptance) => acceptance.run === run.id);
    if (!found) return null;
    const isCurrent = found.version === current && found.run === acceptances[0]!.run;
    return (
      <>
        <span className={`badge ${isCurrent ? 'up' : 'muted'}`}>
          {isCurrent ? 'current baseline' : 'superseded'}
        </span>{' '}
        {acceptanceNotes(found)}
      </>
    );
  };
  return (
    <Card title={name} about={about.join(' ')} actions={<RunLink suite={id} content={useContent()} />}>
      <Diagnostics diagnostics={diagnostics} />
      <Loaded query={runs}>
        {({ items, next }) =>
          items.length === 0 ? (
            <Empty>It has not been run yet.</Empty>
          ) : (
            <>
              <Table
                stacks
                rows={items}
                columns={[
                  ['Run', (run) => <Link to={pageOf(run)}>{dateTime(run.createdAt)}</Link>, 'lead'],
                  ['Verdict', (run) => <RunVerdict run={run} />],
                  ['Checks', checkCounts],
                  ['Pack', (run) => <PackOf work={run} />],
                  ['Accepted', accepted],
                ]}
              />
              <Pager next={next} rows={items.length} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}

export function SuitesPage(): ReactNode {
  const content = useContent();
  const [choices, choose] = useChoices();
  const outline = useOutline(content).data;
  const nameOf = namesIn(outline);
  return (
    <Page title="Suites" about="Regression checks that a pack defines." actions={<RefPicker />}>
      <Loaded query={useSuites(content)}>
        {({ items }) => {
          const suite = items.find(({ id }) => id === choices.get('suite')) ?? items[0];
          if (!suite) return <NoSuites />;
          return (
            <>
              {items.length > 1 && (
                <Picker
                  label="Suite"
                  value={suite.id}
                  options={items.map(({ id }) => [id, nameOf('suites', id)])}
                  onChange={(id) => choose({ suite: id, ...FIRST_PAGE })}
                />
              )}
              {outline && (
                <Card title="How this pack stands">
                  <LatestRun suite={suite.id} content={content} version={outline.content} />
                </Card>
              )}
              <Runs suite={suite} name={nameOf('suites', suite.id)} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

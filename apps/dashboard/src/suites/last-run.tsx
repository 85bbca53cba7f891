import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path, withQuery } from '../api/client';
import { useNames, useOutline } from '../api/packs';
import { dateTime } from '../ui/format';
import { Card } from '../ui/page';
import { useContent } from '../ui/ref-picker';
import { Loaded } from '../ui/states';
import { pageOf } from '../work/kinds';
import { PackOf } from '../work/terms';
import { useWorkList } from '../work/work-list';
import { findingOf, limitOf, matchupOf } from './check-words';
import { checkCounts, NoSuites, RunLink, RunVerdict, type Run } from './runs';

const MOST_SUITES = 3;
const MOST_FAULTS = 3;

interface Props {
  readonly suite: string;
  /** The ref or version that the page is of, and the version that it stands for. */
  readonly content: string;
  readonly version: string;
}

function Summary({ run, content, version }: Omit<Props, 'suite'> & { run: Run }): ReactNode {
  const nameOf = useNames(run.content);
  const faults = run.result?.checks.filter(({ verdict }) => verdict !== 'pass') ?? [];
  return (
    <>
      <div className="row">
        <RunVerdict run={run} /> <Link to={pageOf(run)}>{checkCounts(run) || 'Open this run'}</Link>
      </div>
      <p className="muted">
        Pack <PackOf work={run} />· {dateTime(run.createdAt)}
      </p>
      {run.content !== version && (
        <p className="warn">That was an earlier version: {content} has changed since.</p>
      )}
      {faults.slice(0, MOST_FAULTS).map((check, index) => (
        <p key={index}>
          {matchupOf(check, nameOf)}
          <br />
          <span className="muted">
            {findingOf(check, nameOf)} {limitOf(check) && `Limit: ${limitOf(check)}.`}
          </span>
        </p>
      ))}
    </>
  );
}

/** How a pack stands with a suite: its newest run of this version, or else of this ref, and never a what-if. */
export function LatestRun({ suite, content, version }: Props): ReactNode {
  const latest = (of: Record<string, string>): string =>
    withQuery(path`/v1/suites/${suite}/runs`, { ...of, status: 'done', overridden: false, limit: 1 });
  const ofVersion = useWorkList<Run>(latest({ content: version }));
  const ofRef = useWorkList<Run>(latest({ ref: content }));
  return (
    <Loaded query={ofVersion.data?.items.length === 0 ? ofRef : ofVersion}>
      {({ items: [run] }) =>
        run ? (
          <Summary run={run} content={content} version={version} />
        ) : (
          <p className="muted">It has not been run on this pack yet.</p>
        )
      }
    </Loaded>
  );
}

export function LastRun(): ReactNode {
  const content = useContent();
  const outline = useOutline(content).data;
  if (!outline) return null;
  const { suites } = outline.sections;
  return (
    <Card
      title="Last regression run"
      actions={<Link to={withQuery('/suites', { content })}>All suites</Link>}
    >
      {suites.length === 0 && <NoSuites />}
      {suites.slice(0, MOST_SUITES).map(({ id, name }) => (
        <div key={id} className="plain">
          <div className="heading">
            <h3>{name}</h3>
            <RunLink suite={id} content={content} />
          </div>
          <LatestRun suite={id} content={content} version={outline.content} />
        </div>
      ))}
    </Card>
  );
}

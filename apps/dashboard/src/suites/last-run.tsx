import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path } from '../api/client';
import { useOutline } from '../api/packs';
import { dateTime } from '../ui/format';
import { Card } from '../ui/page';
import { useContent } from '../ui/ref-picker';
import { Loaded } from '../ui/states';
import { pageOf } from '../work/kinds';
import { useWorkList } from '../work/work-list';
import { packName } from '../work/work-page';
import { checkCounts, NoSuites, RunLink, RunVerdict, type Run } from './runs';

const MOST_SUITES = 3;
const MOST_FAULTS = 3;

function Summary({ run }: { run: Run }): ReactNode {
  const faults = run.result?.checks.filter(({ verdict }) => verdict !== 'pass') ?? [];
  return (
    <>
      <div className="row">
        <RunVerdict run={run} /> <Link to={pageOf(run)}>{checkCounts(run) || 'Open this run'}</Link>
      </div>
      <p className="muted">
        Pack {packName(run)} · {dateTime(run.createdAt)}
      </p>
      {faults.slice(0, MOST_FAULTS).map(({ name, message }, index) => (
        <p key={index}>
          {name}
          <br />
          <span className="muted">{message}</span>
        </p>
      ))}
    </>
  );
}

function Latest({ suite, name, content }: { suite: string; name: string; content: string }): ReactNode {
  return (
    <div className="plain">
      <div className="heading">
        <h3>{name}</h3>
        <RunLink suite={suite} content={content} />
      </div>
      <Loaded query={useWorkList<Run>(path`/v1/suites/${suite}/runs?limit=1`)}>
        {({ items: [run] }) =>
          run ? <Summary run={run} /> : <p className="muted">It has not been run yet.</p>
        }
      </Loaded>
    </div>
  );
}

export function LastRun(): ReactNode {
  const content = useContent();
  const suites = useOutline(content).data?.sections.suites;
  if (!suites) return null;
  return (
    <Card title="Last regression run" actions={<Link to="/suites">All suites</Link>}>
      {suites.length === 0 && <NoSuites />}
      {suites.slice(0, MOST_SUITES).map(({ id, name }) => (
        <Latest key={id} suite={id} name={name} content={content} />
      ))}
    </Card>
  );
}

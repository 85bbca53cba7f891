import type { Finding } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { sourceName } from '../api/packs';
import { simulationForm } from '../forms/links';
import { Difference, Tile } from '../ui/figures';
import { count, percent, plural } from '../ui/format';
import { Card } from '../ui/page';
import { Empty } from '../ui/states';
import { Table } from '../ui/table';
import { Warnings } from '../ui/warnings';
import { WorkPage, type ViewProps } from '../work/work-page';

const KINDS: Readonly<Record<Finding['kind'], { title: string; about: string }>> = {
  outlier: { title: 'Outliers', about: 'Pairs that deal far more than other pairs do.' },
  synergy: { title: 'Synergies', about: 'Pairs that deal more than their separate gains would multiply to.' },
  mandatory: { title: 'Mandatory supports', about: 'Supports that lead by far in every encounter.' },
  dead: { title: 'Dead supports', about: 'Supports that moved nothing in any matchup of this audit.' },
};

function View({ work: { result, content }, nameOf }: ViewProps<'audit'>): ReactNode {
  if (!result) return null;
  const groups = Object.entries(KINDS).map(([kind, words]) => ({
    ...words,
    findings: result.findings.filter((finding) => finding.kind === kind),
  }));
  return (
    <>
      <div className="tiles">
        {groups.map(({ title, findings }) => (
          <Tile key={title} label={title}>
            {count(findings.length)}
          </Tile>
        ))}
      </div>
      <p className="muted">
        {plural(result.combinations, 'combination')} fought. Each finding held up on a fresh seed.
        {result.unconfirmed > 0 && ` ${plural(result.unconfirmed, 'other suspicion')} did not.`}
      </p>
      <Warnings of={result.warnings} />
      {result.findings.length === 0 && <Empty>Nothing stands out.</Empty>}
      {groups
        .filter(({ findings }) => findings.length > 0)
        .map(({ title, about, findings }) => (
          <Card key={title} title={title} about={about}>
            <Table
              stacks
              rows={findings}
              wordsOf={({ sources, build, encounter }) => [
                ...sources.map((source) => sourceName(source, nameOf)),
                nameOf('builds', build),
                nameOf('encounters', encounter),
              ]}
              columns={[
                [
                  'Sources',
                  ({ sources, message, command }) => (
                    <details>
                      <summary>{sources.map((source) => sourceName(source, nameOf)).join(' + ')}</summary>
                      <p>{message}</p>
                      <code className="muted">{command}</code>
                    </details>
                  ),
                  'wide lead',
                ],
                ['Build', ({ build }) => nameOf('builds', build)],
                ['Encounter', ({ encounter }) => nameOf('encounters', encounter)],
                [
                  'Effect on DPS',
                  ({ effect, ci95 }) => <Difference value={effect} ci95={ci95} format={percent} />,
                  'number',
                ],
                [
                  '',
                  (finding) => <Link to={simulationForm({ ...finding, content })}>Simulate</Link>,
                  'tight',
                ],
              ]}
            />
          </Card>
        ))}
    </>
  );
}

export function AuditPage(): ReactNode {
  return <WorkPage kind="audit" View={View} />;
}

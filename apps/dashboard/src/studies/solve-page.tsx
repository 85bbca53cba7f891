import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Curves } from '../charts/curves';
import { simulationForm } from '../forms/links';
import { Badge, Measured, Tile } from '../ui/figures';
import { metricStyle } from '../ui/metrics';
import { Card } from '../ui/page';
import { Table } from '../ui/table';
import { Warnings } from '../ui/warnings';
import { WorkPage, type ViewProps } from '../work/work-page';

function View({ work: { result, request, content, ref }, nameOf }: ViewProps<'solve'>): ReactNode {
  if (!result) return null;
  const { knob, value, achieved, ci95, plain, tried, metric, status } = result;
  const { label, format } = metricStyle(metric);
  const name = `${nameOf('builds', result.build)} against ${nameOf('encounters', result.encounter)}`;
  const points = tried.map((each) =>
    each.achieved === null ? null : { value: each.achieved, ci95: each.ci95 },
  );
  return (
    <>
      <div className="tiles">
        <Tile label={status === 'solved' ? 'Value' : 'Closest value'} note={<code>{knob}</code>}>
          {value}
        </Tile>
        <Tile
          label={`${label} with it`}
          note={
            plain !== undefined && plain !== achieved
              ? `${name}; ${format(plain)} before lost fights count against it`
              : name
          }
        >
          <Measured value={achieved} ci95={ci95} format={format} />
        </Tile>
      </div>
      <div className="row">
        <Badge word={status} /> {result.message}
        <Link to={simulationForm({ ...request, content, ref, set: { ...request.set, [knob]: value } })}>
          Simulate with this value
        </Link>
      </div>
      <Warnings of={result.warnings} />
      <Card title="The values that were tried">
        <Curves
          axis={knob}
          values={tried.map((each) => each.value)}
          metric={metric}
          curves={[{ name, points }]}
          target={result.target}
        />
        <details>
          <summary>As a table</summary>
          <Table
            rows={tried}
            columns={[
              ['Value', (each) => each.value],
              [
                label,
                (each) => <Measured value={each.achieved} ci95={each.ci95} format={format} />,
                'number',
              ],
            ]}
          />
        </details>
      </Card>
    </>
  );
}

export function SolvePage(): ReactNode {
  return <WorkPage kind="solve" View={View} />;
}

import type { Change } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { useChoices } from '../ui/address';
import { Badge, Bar, Difference, relativeChange, Tile } from '../ui/figures';
import { count, percent } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Card } from '../ui/page';
import { Picker } from '../ui/picker';
import { Empty, RowDiagnostics } from '../ui/states';
import { Table } from '../ui/table';
import { WorkPage, type ViewProps } from '../work/work-page';
import { Causes } from './causes';

const VERDICTS = { buffed: 'Buffed', nerfed: 'Nerfed', inconclusive: 'Inconclusive', unchanged: 'Unchanged' };

function shareOf({ difference, before }: Change): number {
  return before ? (difference ?? 0) / Math.abs(before) : Math.sign(difference ?? 0);
}

function winRates({ winRateBefore, winRateAfter }: Change): string {
  return [...new Set([winRateBefore, winRateAfter].map(percent))].join(' → ');
}

function View({ work: { result }, nameOf }: ViewProps<'compare'>): ReactNode {
  const [choices, choose] = useChoices();
  if (!result) return null;
  const { label, format, moreIsBetter } = metricStyle(result.metric);
  const show = choices.get('show') === 'all' ? 'all' : '';
  const changes = result.changes
    .filter(({ verdict }) => show === 'all' || verdict !== 'unchanged')
    .sort((a, b) => Math.abs(shareOf(b)) - Math.abs(shareOf(a)));
  const widest = changes[0] ? Math.abs(shareOf(changes[0])) : 0;
  const bar = (change: Change): ReactNode => (
    <Bar
      spans={[
        {
          from: 0.5,
          to: 0.5 + shareOf(change) / widest / 2,
          color: shareOf(change) < 0 === moreIsBetter ? 'var(--down)' : 'var(--up)',
        },
      ]}
    />
  );
  return (
    <>
      <div className="tiles">
        {Object.entries(VERDICTS).map(([verdict, name]) => (
          <Tile key={verdict} label={name}>
            {count(result.changes.filter((change) => change.verdict === verdict).length)}
          </Tile>
        ))}
      </div>
      <Card
        title={`${label}, before and after`}
        about={`The largest change first. Within ${result.tolerance} counts as unchanged.`}
        actions={
          <Picker
            label="Show"
            value={show}
            options={[
              ['', 'All but the unchanged'],
              ['all', 'Every matchup'],
            ]}
            onChange={(value) => choose({ show: value })}
          />
        }
      >
        {changes.length === 0 ? (
          <Empty>The patch changes none of these matchups.</Empty>
        ) : (
          <Table
            stacks
            rows={changes}
            wordsOf={({ build, encounter, verdict }) => [
              nameOf('builds', build),
              nameOf('encounters', encounter),
              verdict,
            ]}
            columns={[
              [
                'Matchup',
                ({ build, encounter }) => (
                  <>
                    {nameOf('builds', build)}
                    <div className="muted">{nameOf('encounters', encounter)}</div>
                  </>
                ),
                'tight lead',
              ],
              ['Verdict', ({ verdict }) => <Badge word={verdict} />],
              ['Before', ({ before }) => format(before), 'number'],
              ['After', ({ after }) => format(after), 'number'],
              [
                'Difference',
                ({ difference, ci95 }) => (
                  <Difference value={difference} ci95={ci95} format={format} moreIsBetter={moreIsBetter} />
                ),
                'number',
              ],
              ['Change', ({ difference, before }) => relativeChange(difference, before), 'number'],
              ['', bar, 'optional'],
              ['Won', winRates, 'number'],
              [
                'Because of',
                ({ causes, diagnostics }) => (
                  <>
                    <Causes causes={causes} nameOf={nameOf} />
                    <RowDiagnostics diagnostics={diagnostics} />
                  </>
                ),
              ],
            ]}
          />
        )}
      </Card>
    </>
  );
}

export function ComparisonPage(): ReactNode {
  return <WorkPage kind="compare" View={View} />;
}

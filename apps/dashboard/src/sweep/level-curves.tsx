import { gearChanges } from '@quintain/wording';
import type { ReactNode } from 'react';
import { sourceName, type NameOf } from '../api/packs';
import { written } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Failure } from '../ui/states';
import { Table } from '../ui/table';
import { anyCell, BandPicker, RowCurves, useRows, type Rows, type SliceProps } from './sweep-curves';

function Gear({ rows, nameOf }: { rows: Rows; nameOf: NameOf }): ReactNode {
  const changes = rows.flatMap(({ name, cells }) =>
    gearChanges(cells.filter((cell) => cell !== undefined))
      .filter(({ added, removed }) => added.length + removed.length > 0)
      .map((change) => ({ ...change, name })),
  );
  if (changes.length === 0) return null;
  const names = (sources: readonly string[]): string =>
    sources.map((source) => sourceName(source, nameOf)).join(', ');
  return (
    <section className="plain" aria-label="Gear on the way">
      <h3>Gear on the way</h3>
      <Table
        stacks
        rows={changes}
        columns={[
          ['Build', ({ name }) => name, 'lead'],
          ['By level', ({ cell }) => written(cell.values.level), 'number'],
          ['Gains', ({ added }) => names(added)],
          ['Loses', ({ removed }) => names(removed)],
        ]}
      />
    </section>
  );
}

/** DPS, time to kill and win rate through the levels, with the gear that explains their steps. */
export function LevelCurves(props: SliceProps): ReactNode {
  const { metric, layout, nameOf } = props;
  const { rows, error } = useRows(props);
  if (error) return <Failure error={error} />;
  // Against a target that cannot die, nothing is ever won or lost.
  const others = [
    anyCell(rows, ({ timeToKill }) => timeToKill) && 'timeToKill',
    anyCell(rows, ({ outcomes }) => outcomes && outcomes.timedOut < 1) && 'winRate',
  ].filter((name) => name !== false);
  return (
    <>
      <BandPicker />
      <div className="columns">
        {[...new Set([metric, 'dps', ...others])].map((drawn) => (
          <section key={drawn} className="plain" aria-label={`${metricStyle(drawn).label} by level`}>
            <RowCurves rows={rows} drawn={drawn} layout={layout} />
            {drawn === 'timeToKill' && drawn !== metric && (
              <p className="muted">Of the fights that were won.</p>
            )}
          </section>
        ))}
      </div>
      <Gear rows={rows} nameOf={nameOf} />
    </>
  );
}

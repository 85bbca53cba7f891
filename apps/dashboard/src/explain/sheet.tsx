import type { ExplainedRow, ExplainedStat } from '@quintain/contracts';
import { statName, statValue } from '@quintain/wording';
import type { ReactNode } from 'react';
import { sourceName, termName, type NameOf } from '../api/packs';
import { plural } from '../ui/format';
import { Table } from '../ui/table';

/** The stats of a build, a skill's part or a status, with every row that might have reached them. */
export interface Sheet {
  readonly title: string;
  readonly about: string;
  readonly stats: readonly ExplainedStat[];
  readonly rows: readonly ExplainedRow[];
  readonly isChosen: (row: ExplainedRow) => boolean;
  readonly nameOf: NameOf;
}

export function labelOf(stat: ExplainedStat, nameOf: NameOf): string {
  return statName(stat, (id) => termName(id, nameOf));
}

export function Applied({ row }: { row: ExplainedRow }): ReactNode {
  return (
    <span className={row.applied ? 'badge up' : 'badge muted'}>
      {row.applied ? '✓ applied' : '✕ not applied'}
    </span>
  );
}

export function SheetBody({ stats, rows, isChosen, nameOf }: Sheet): ReactNode {
  const applied = rows.filter((row) => row.applied).length;
  const working = (stat: ExplainedStat): ReactNode =>
    (stat.formula.includes(' ') || stat.rows.length > 0) && (
      <>
        {stat.formula.includes(' ') && <span className="muted">{stat.formula}</span>}
        <ul className="plain">
          {stat.rows.map((row, index) => (
            <li key={index}>
              {isChosen(row) ? <strong>{row.effect}</strong> : row.effect}{' '}
              <span className="muted">{sourceName(row.source, nameOf)}</span>
            </li>
          ))}
        </ul>
      </>
    );
  return (
    <>
      {stats.length > 0 && (
        <Table
          stacks
          rows={stats}
          rowClass={(stat) => (stat.rows.some(isChosen) ? 'marked' : undefined)}
          columns={[
            ['Stat', (stat) => labelOf(stat, nameOf), 'stat lead'],
            ['Value', statValue, 'number'],
            ['How', working, 'working'],
          ]}
        />
      )}
      {rows.length > 0 && (
        <details>
          <summary>
            {plural(applied, 'row')} applied, and {rows.length - applied} did not
          </summary>
          <Table
            stacks
            rows={rows.toSorted((a, b) => Number(b.applied) - Number(a.applied))}
            rowClass={(row) => (isChosen(row) ? 'marked' : undefined)}
            columns={[
              ['', (row) => <Applied row={row} />, 'tight'],
              ['Source', ({ source }) => sourceName(source, nameOf)],
              ['Effect', ({ effect }) => effect],
              ['Why', ({ reason }) => reason],
            ]}
          />
        </details>
      )}
    </>
  );
}

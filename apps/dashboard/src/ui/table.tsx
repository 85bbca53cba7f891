import { useState, type ReactNode } from 'react';
import { FILTERED_FROM, FilterBox, passes } from './filter';
import { count } from './format';

export type Column<Row> = readonly [
  head: string,
  cell: (row: Row, index: number) => ReactNode,
  className?: string,
];

const ROWS_AT_ONCE = 200;

interface TableProps<Row> {
  readonly rows: readonly Row[];
  /** A column that is `false` is left out. */
  readonly columns: readonly (Column<NoInfer<Row>> | false)[];
  /** For rows that change places, so that the focus stays with its row. */
  readonly keyOf?: (row: Row) => string;
  readonly rowClass?: (row: Row, index: number) => string | undefined;
  /** What a row can be found by. With it, a long table has a filter. */
  readonly wordsOf?: (row: Row) => string[];
  /** On a narrow screen, each row becomes a block of labeled lines. A column of the class `lead` heads it. */
  readonly stacks?: boolean;
}

export function Table<Row>({
  rows: all,
  columns,
  keyOf,
  rowClass,
  wordsOf,
  stacks,
}: TableProps<Row>): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const [filter, setFilter] = useState('');
  const hasFilter = wordsOf !== undefined && all.length >= FILTERED_FROM;
  const rows = hasFilter ? all.filter((row) => passes(filter, ...wordsOf(row))) : all;
  const present = columns.filter((column) => column !== false);
  return (
    <div className="scroll">
      {hasFilter && <FilterBox value={filter} onChange={setFilter} />}
      <table className={stacks ? 'stacks' : undefined}>
        <thead>
          <tr>
            {present.map(([head, , className], place) => (
              <th key={place} scope="col" className={className}>
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, index) => (
            <tr key={keyOf?.(row) ?? index} className={rowClass?.(row, index)}>
              {present.map(([head, cell, className], place) => (
                <td key={place} className={className} data-head={head}>
                  {cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {hasFilter && rows.length === 0 && <p className="state">Nothing here matches the filter.</p>}
      {rows.length > shown && (
        <button onClick={() => setShown(2 * shown)}>Show more of the {count(rows.length)}</button>
      )}
    </div>
  );
}

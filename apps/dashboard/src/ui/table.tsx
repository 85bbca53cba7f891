import { useState, type ReactNode } from 'react';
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
  readonly rowClass?: (row: Row, index: number) => string | undefined;
}

export function Table<Row>({ rows, columns, rowClass }: TableProps<Row>): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const present = columns.filter((column) => column !== false);
  return (
    <div className="scroll">
      <table>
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
            <tr key={index} className={rowClass?.(row, index)}>
              {present.map(([, cell, className], place) => (
                <td key={place} className={className}>
                  {cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <button onClick={() => setShown(2 * shown)}>Show more of the {count(rows.length)}</button>
      )}
    </div>
  );
}

import type { Axis, Cell, Page, SweepLayout } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path, withQuery } from '../api/client';
import { useGet } from '../api/queries';
import { cellForm } from '../forms/links';
import { tint } from '../overview/matrix';
import { count, measured, percent, plural, written } from '../ui/format';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';
import { isUnfinished } from '../work/kinds';
import type { ViewProps } from '../work/work-page';

const MOST_CELLS = 1_000;
/** The lead in wins over losses at which a cell's color is at its strongest, as `tint` measures it. */
const COLOR_SCALE = 0.6;

type Props = ViewProps<'sweep'> & { readonly layout: SweepLayout; readonly encounter: string | null };

/** Whether an axis's values are the builds that an encounter sends against the party. */
export function isOfRivals(axis: Axis): boolean {
  return 'rivals' in axis || ('path' in axis && /^encounters\..+\.build$/.test(axis.path));
}

function Duel({ cell, work }: { cell?: Cell } & Pick<Props, 'work'>): ReactNode {
  if (!cell?.outcomes) {
    const absent = isUnfinished(work.status) ? '…' : '–';
    return (
      <td className="muted" title={cell?.diagnostics[0]?.message}>
        {cell ? 'invalid' : absent}
      </td>
    );
  }
  const { won, lost, drawn, timedOut } = cell.outcomes;
  const interval = cell.metric?.name === 'winRate' ? cell.metric.ci95 : null;
  const others = Object.entries({ lost, drawn, 'timed out': timedOut }).filter(([, share]) => share > 0);
  return (
    <td style={{ background: tint(COLOR_SCALE * (won - lost)) }}>
      <Link
        to={cellForm(work, cell)}
        title={`${measured(won, interval, percent)} of ${plural(cell.iterations, 'fight')} won`}
      >
        <strong>{percent(won)}</strong>
        {others.map(([word, share]) => (
          <small key={word} className="line">
            {' '}
            {percent(share)} {word}
          </small>
        ))}
      </Link>
    </td>
  );
}

/** Each build against each rival, for a sweep whose one axis is of rivals. */
export function Rivals({ work, nameOf, layout, encounter: chosen }: Props): ReactNode {
  const rivals = layout.axes[0]!.values ?? [];
  const encounters = Math.max(1, layout.encounters.length);
  const place = Math.max(0, layout.encounters.indexOf(chosen ?? ''));
  const encounter = layout.encounters[place];
  const builds = layout.builds.slice(0, Math.max(1, Math.floor(MOST_CELLS / rivals.length)));
  const limit = Math.min(MOST_CELLS, builds.length * rivals.length);
  const query = useGet<Page<Cell>>(withQuery(path`/v1/sweeps/${work.id}/cells`, { encounter, limit }));
  const cells = new Map(query.data?.items.map((cell) => [cell.index, cell]));
  const cut =
    builds.length < layout.builds.length ? ` These are the first ${count(builds.length)} builds.` : '';
  return (
    <Card
      title={`Every build against every rival${encounter === undefined ? '' : ` in ${nameOf('encounters', encounter)}`}`}
      about={`How often each row's build beats each column's: blue where it wins more than it loses, and orange where less.${cut}`}
    >
      <Loaded query={query}>
        {() => (
          <div className="scroll matrix-frame">
            <table className="matrix">
              <thead>
                <tr>
                  <td />
                  {rivals.map((rival, column) => (
                    <th key={column} scope="col">
                      {nameOf('builds', written(rival))}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {builds.map((build, row) => (
                  <tr key={build}>
                    <th scope="row">{nameOf('builds', build)}</th>
                    {rivals.map((_, column) => (
                      <Duel
                        key={column}
                        work={work}
                        cell={cells.get((row * encounters + place) * rivals.length + column)}
                      />
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Loaded>
    </Card>
  );
}

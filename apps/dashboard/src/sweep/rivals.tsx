import type { Cell, Page, Standing, SweepLayout } from '@quintain/contracts';
import { isRate, type Outcome } from '@quintain/model';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path, withQuery } from '../api/client';
import { useGet } from '../api/queries';
import { cellForm } from '../forms/links';
import { tint } from '../overview/matrix';
import { useChoices } from '../ui/address';
import { Bar, Measured } from '../ui/figures';
import { count, measured, percent, plural, written } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';
import { Table, type Column } from '../ui/table';
import { isUnfinished } from '../work/kinds';
import type { ViewProps } from '../work/work-page';

const MOST_CELLS = 1_000;
/** The lead in wins over losses at which a cell's color is at its strongest, as `tint` measures it. */
const COLOR_SCALE = 0.6;

type Props = ViewProps<'sweep'> & { readonly layout: SweepLayout };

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
  const rate = cell.metric && isRate(cell.metric.name) ? cell.metric : undefined;
  // The lead is twice the match score's distance from even, and so is its interval.
  const isClear = Math.abs(won - lost) > 2 * (rate?.ci95 ?? 0);
  const summary = rate
    ? `${metricStyle(rate.name).label} ${measured(rate.value, rate.ci95, percent)}`
    : `${percent(won)} won`;
  const others = Object.entries({ lost, drawn, 'timed out': timedOut }).filter(([, share]) => share > 0);
  return (
    <td style={{ background: tint(isClear ? COLOR_SCALE * (won - lost) : null) }}>
      <Link to={cellForm(work, cell)} title={`${summary}, over ${plural(cell.iterations, 'fight')}`}>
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
export function Rivals({ work, nameOf, layout }: Props): ReactNode {
  const [choices] = useChoices();
  const [chosen, chosenBuild] = [choices.get('encounter'), choices.get('build')];
  const rivals = layout.axes[0]!.values ?? [];
  const encounters = Math.max(1, layout.encounters.length);
  const place = Math.max(0, layout.encounters.indexOf(chosen ?? ''));
  const encounter = layout.encounters[place];
  const builds = layout.builds.slice(0, Math.max(1, Math.floor(MOST_CELLS / rivals.length)));
  const limit = Math.min(MOST_CELLS, builds.length * rivals.length);
  const query = useGet<Page<Cell>>(withQuery(path`/v1/sweeps/${work.id}/cells`, { encounter, limit }));
  const cells = new Map(query.data?.items.map((cell) => [cell.index, cell]));
  // With no encounter asked for, the sweep adds a duel that the pack does not have.
  const isAdded = query.data?.items.some(({ set }) => `encounters.${encounter}` in set);
  const cut =
    builds.length < layout.builds.length ? ` These are the first ${count(builds.length)} builds.` : '';
  return (
    <Card
      title={`Every build against every rival${isAdded || encounter === undefined ? '' : ` in ${nameOf('encounters', encounter)}`}`}
      about={`How often each row's build beats each column's: blue where it clearly wins more than it loses, and orange where less. Choose a duel to simulate it.${cut}`}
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
                  <tr key={build} hidden={(chosenBuild ?? build) !== build}>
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

export function Standings({ work: { result }, nameOf }: ViewProps<'sweep'>): ReactNode {
  const standings = result?.standings ?? [];
  if (standings.length === 0) return null;
  const share = (head: string, outcome: Outcome): Column<Standing> | false =>
    standings.some((standing) => standing[outcome] > 0) && [
      head,
      (standing) => percent(standing[outcome]),
      'number',
    ];
  return (
    <Card
      title="Standings"
      about="Against all the others, from both sides. A draw or a time-out scores half, and a mirror does not count."
    >
      <Table
        stacks
        rows={standings}
        columns={[
          ['Build', ({ build }) => nameOf('builds', build), 'lead'],
          ['', ({ matchScore }) => <Bar spans={[{ from: 0, to: matchScore }]} />, 'bars optional'],
          [
            'Match score',
            ({ matchScore, ci95 }) => <Measured value={matchScore} ci95={ci95} format={percent} />,
            'number',
          ],
          share('Won', 'won'),
          share('Lost', 'lost'),
          share('Drawn', 'drawn'),
          share('Timed out', 'timedOut'),
        ]}
      />
    </Card>
  );
}

import type { Cell, Page, SweepLayout } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path, withQuery } from '../api/client';
import { useGet } from '../api/queries';
import { Download } from '../ui/download';
import { cellForm } from '../forms/links';
import { Matrix, MATRIX_ABOUT } from '../overview/matrix';
import { useChoices } from '../ui/address';
import { Badge, Difference, Measured } from '../ui/figures';
import { capitalized, count, percent, plural } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Card } from '../ui/page';
import { FIRST_PAGE, Pager } from '../ui/pager';
import { Picker, type Option } from '../ui/picker';
import { Empty, Loaded, RowDiagnostics } from '../ui/states';
import { Table, type Column } from '../ui/table';
import { isUnfinished } from '../work/kinds';
import { axisName, axisValue } from '../work/titles';
import { WorkPage, type ViewProps } from '../work/work-page';
import { Picture } from './picture';
import { questionOf } from './question';
import { Rivals, Standings } from './rivals';
import { useDigest, useLayout } from './use-layout';

const PAGE_ROWS = 25;
const ORDERS: Option[] = [
  ['best', 'Best first'],
  ['worst', 'Worst first'],
  ['gain', 'Largest gain on the baseline'],
  ['grid', 'As swept'],
];

type Props = ViewProps<'sweep'> & { layout: SweepLayout };

function sortingOf(choice: string, moreIsBetter: boolean): { sort: string; order: string } {
  if (choice === 'grid') return { sort: 'index', order: 'asc' };
  if (choice === 'gain') return { sort: 'difference', order: moreIsBetter ? 'desc' : 'asc' };
  return { sort: 'merit', order: choice === 'worst' ? 'asc' : 'desc' };
}

function Note({ cell: { status, diagnostics }, isWinner }: { cell: Cell; isWinner: boolean }): ReactNode {
  return (
    <>
      {isWinner && <span className="badge up">winner</span>}
      {status !== 'done' && <Badge word={status} />}
      <RowDiagnostics diagnostics={diagnostics} />
    </>
  );
}

function Ranking({ work, nameOf, layout }: Props): ReactNode {
  const [choices, choose] = useChoices();
  const { label, format, moreIsBetter } = metricStyle(work.request.metric);
  // A level or a rival is where a cell is fought, and its baseline is fought there too.
  const hasBaseline = work.request.axes.some((axis) => !('level' in axis || 'rivals' in axis));
  const isRanked = hasBaseline || layout.axes.length === 0 || work.request.top !== undefined;
  const chosenOrder = choices.get('order') ?? (isRanked ? 'best' : 'grid');
  const filters = Object.fromEntries(
    ['build', 'encounter', 'cursor'].map((name) => [name, choices.get(name)]),
  );
  const query = useGet<Page<Cell>>(
    withQuery(path`/v1/sweeps/${work.id}/cells`, {
      ...filters,
      ...sortingOf(chosenOrder, moreIsBetter),
      limit: PAGE_ROWS,
    }),
  );
  const held = useDigest(work.id).data?.held;
  const winners = new Set(work.request.top === undefined ? [] : work.result?.best);
  const columns: (Column<Cell> | false)[] = [
    ['#', (_, index) => count((Number(choices.get('skipped')) || 0) + index + 1), 'tight muted'],
    ['Build', ({ build }) => nameOf('builds', build), layout.builds.length === 1 ? 'optional' : undefined],
    (isRanked || layout.encounters.length > 1) && [
      'Encounter',
      ({ encounter }) => nameOf('encounters', encounter),
      layout.encounters.length === 1 ? 'optional' : undefined,
    ],
    ...layout.axes.map(({ name }, index): Column<Cell> => [
      axisName(work.request.axes[index]!, nameOf).replace(/^(level|rival)$/, capitalized),
      ({ values }) => axisValue(work.request.axes[index]!, values[name], nameOf),
      name === 'level' ? 'number' : 'roomy',
    ]),
    [label, ({ metric }) => <Measured value={metric?.value} ci95={metric?.ci95} format={format} />, 'number'],
    hasBaseline && [
      'Against the baseline',
      ({ vsBaseline: gap }) => (
        <Difference value={gap?.difference} ci95={gap?.ci95} moreIsBetter={moreIsBetter} format={format} />
      ),
      'number',
    ],
    work.request.metric !== 'winRate' && ['Won', ({ winRate }) => percent(winRate), 'number'],
    work.request.metric !== 'survival' &&
      !!query.data?.items.some(({ survival }) => survival && survival.mean < 1) && [
        'Survival',
        ({ survival }) => percent(survival?.mean),
        'number',
      ],
    !!query.data?.items.some(({ score, metric }) => score && metric && score.value !== metric.value) && [
      'Counts as',
      ({ score }) => format(score?.value),
      'number',
    ],
    ['Fights', ({ iterations }) => count(iterations), 'number'],
    ['', (cell) => <Note cell={cell} isWinner={winners.has(cell.index)} />],
    ['', (cell) => cell.status !== 'invalid' && <Link to={cellForm(work, cell)}>Simulate</Link>, 'tight'],
  ];
  const { eliminated = 0, invalid = 0 } = work.result?.counts ?? {};
  const about = [
    work.status === 'done'
      ? `${plural(layout.cells, 'cell')}.`
      : held !== undefined && `${count(held)} of the ${plural(layout.cells, 'cell')} that were planned.`,
    eliminated > 0 &&
      `${count(eliminated)} dropped out of the race. They come last, since fewer fights can flatter them.`,
    invalid > 0 && `${count(invalid)} could not be fought.`,
    hasBaseline && 'The baseline is the same matchup with no axis applied, on the same luck.',
  ];
  return (
    <Card
      title={isRanked ? 'Ranking' : 'Every cell'}
      about={about.filter(Boolean).join(' ')}
      actions={
        <Picker
          label="Order"
          value={chosenOrder}
          options={ORDERS.filter(([order]) => hasBaseline || order !== 'gain')}
          onChange={(order) => choose({ order, ...FIRST_PAGE })}
        />
      }
    >
      <Loaded query={query}>
        {({ items, next }) =>
          items.length === 0 ? (
            <Empty>
              {isUnfinished(work.status) ? 'Cells appear here as they finish.' : 'No cell matches.'}
            </Empty>
          ) : (
            <>
              <Table stacks rows={items} columns={columns} />
              <Pager next={next} rows={items.length} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}

function Cells(props: Props): ReactNode {
  const { work, nameOf, layout } = props;
  const [choices, choose] = useChoices();
  const question = questionOf(work.request);
  const hasRivals = question === 'rivals';
  const filters = (
    [
      ['build', 'Build', layout.builds],
      ['encounter', 'Encounter', layout.encounters],
    ] as const
  )
    .filter(([, , ids]) => ids.length > 1)
    .map(([name, label, ids]) => (
      <Picker
        key={name}
        label={label}
        value={choices.get(name) ?? ''}
        options={[['', 'All'], ...ids.map((id): Option => [id, nameOf(`${name}s`, id)])]}
        onChange={(id) => choose({ [name]: id, ...FIRST_PAGE })}
      />
    ));
  return (
    <>
      {layout.axes.length === 0 && (
        <Card title={metricStyle(work.request.metric).label} about={MATRIX_ABOUT}>
          <Matrix {...props} />
        </Card>
      )}
      {filters.length > 0 && <div className="row">{filters}</div>}
      {hasRivals && <Rivals {...props} />}
      <Standings {...props} />
      {layout.axes.length > 0 && !hasRivals && (
        <Picture
          id={work.id}
          metric={work.request.metric}
          layout={layout}
          nameOf={nameOf}
          isLeveling={question === 'leveling'}
          build={choices.get('build')}
          encounter={choices.get('encounter')}
        />
      )}
      <Ranking {...props} />
    </>
  );
}

function View(props: ViewProps<'sweep'>): ReactNode {
  return <Loaded query={useLayout(props.work.id)}>{(layout) => <Cells {...props} layout={layout} />}</Loaded>;
}

function Actions({ work: { id, status } }: ViewProps<'sweep'>): ReactNode {
  return (
    <Download address={path`/v1/sweeps/${id}/cells?format=csv`} name={`sweep-${id}.csv`}>
      {status === 'done' ? 'Download CSV' : 'Download CSV so far'}
    </Download>
  );
}

export function SweepPage(): ReactNode {
  return <WorkPage kind="sweep" View={View} Actions={Actions} />;
}

import type { Page as Listing, StoredWork } from '@quintain/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { withQuery } from '../api/client';
import { MAIN, namesIn, useOutline } from '../api/packs';
import { useGet } from '../api/queries';
import { useChoices } from '../ui/address';
import { Badge } from '../ui/figures';
import { dateTime } from '../ui/format';
import { Page } from '../ui/page';
import { FIRST_PAGE, Pager } from '../ui/pager';
import { Picker, type Option } from '../ui/picker';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { isUnfinished, KINDS, pageOf } from './kinds';
import { outcomeOf, titleOf } from './titles';
import { packName } from './work-page';

const BUSY_POLL_MILLISECONDS = 1_000;
const STATUSES = ['queued', 'running', 'done', 'failed', 'canceled'];

/** A list of work that keeps itself up to date while any of it is unfinished. */
export function useWorkList<Work extends StoredWork>(address: string): UseQueryResult<Listing<Work>> {
  return useGet<Listing<Work>>(address, {
    refetchInterval: ({ state }) =>
      state.data?.items.some(({ status }) => isUnfinished(status)) ? BUSY_POLL_MILLISECONDS : false,
  });
}

export function WorkTable({ items }: { items: readonly StoredWork[] }): ReactNode {
  const nameOf = namesIn(useOutline(MAIN).data);
  if (items.length === 0) {
    return (
      <Empty>
        Nothing here yet. <Link to="/new/simulation">Start a run.</Link>
      </Empty>
    );
  }
  return (
    <Table
      rows={items}
      columns={[
        ['What', (work) => <Link to={pageOf(work)}>{titleOf(work, nameOf)}</Link>],
        ['Kind', ({ kind }) => KINDS[kind].label],
        ['Pack', packName],
        ['Result', (work) => outcomeOf(work) || <Badge word={work.status} />, 'number'],
        ['Started', ({ createdAt }) => <span className="muted">{dateTime(createdAt)}</span>, 'number'],
      ]}
    />
  );
}

export function WorkListPage(): ReactNode {
  const [choices, choose] = useChoices();
  const kinds = Object.entries(KINDS).filter(([name]) => name !== 'suite');
  const [kind = '', { collection } = { collection: '/work' }] =
    kinds.find(([name]) => name === choices.get('kind')) ?? [];
  const status = choices.get('status');
  const list = useWorkList(
    withQuery(`/v1${collection}`, { status, cursor: choices.get('cursor'), limit: 25, results: false }),
  );
  const filters = (
    <>
      <Picker
        label="Kind"
        value={kind}
        options={[['', 'All'], ...kinds.map(([name, { label }]): Option => [name, label])]}
        onChange={(chosen) => choose({ kind: chosen, ...FIRST_PAGE })}
      />
      <Picker
        label="Status"
        value={status ?? ''}
        options={[['', 'All'], ...STATUSES.map((each): Option => [each, each])]}
        onChange={(chosen) => choose({ status: chosen, ...FIRST_PAGE })}
      />
    </>
  );
  return (
    <Page title="Results" about="Everything that has been run here, newest first." actions={filters}>
      <div className="card">
        <Loaded query={list}>
          {({ items, next }) => (
            <>
              <WorkTable items={items} />
              <Pager next={next} rows={items.length} />
            </>
          )}
        </Loaded>
      </div>
    </Page>
  );
}

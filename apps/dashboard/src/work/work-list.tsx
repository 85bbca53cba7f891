import type { Page as Listing, StoredWork } from '@quintain/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { withQuery } from '../api/client';
import { useNames } from '../api/packs';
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
import { PackOf, termsOf } from './terms';
import { outcomeOf, titleOf } from './titles';

const BUSY_POLL_MILLISECONDS = 1_000;
const STATUSES = ['queued', 'running', 'done', 'failed', 'canceled'];

/** A list of work that keeps itself up to date while any of it is unfinished. */
export function useWorkList<Work extends StoredWork>(address: string): UseQueryResult<Listing<Work>> {
  return useGet<Listing<Work>>(address, {
    refetchInterval: ({ state }) =>
      state.data?.items.some(({ status }) => isUnfinished(status)) ? BUSY_POLL_MILLISECONDS : false,
  });
}

/** In the names of the work's own pack. */
export function WorkLink({ work }: { work: StoredWork }): ReactNode {
  return <Link to={pageOf(work)}>{titleOf(work, useNames(work.content))}</Link>;
}

export function WorkTable({ items }: { items: readonly StoredWork[] }): ReactNode {
  if (items.length === 0) {
    return (
      <Empty>
        Nothing here yet. <Link to="/new/simulation">Start a run.</Link>
      </Empty>
    );
  }
  return (
    <Table
      stacks
      rows={items}
      columns={[
        ['What', (work) => <WorkLink work={work} />, 'lead'],
        ['Kind', ({ kind }) => KINDS[kind].label],
        ['Pack', (work) => <PackOf work={work} />],
        ['Fights', (work) => termsOf(work).fights, 'muted'],
        ['Result', (work) => outcomeOf(work) || <Badge word={work.status} />, 'end'],
        ['Started', ({ createdAt }) => <span className="muted">{dateTime(createdAt)}</span>, 'number'],
      ]}
    />
  );
}

export function WorkListPage(): ReactNode {
  const [choices, choose] = useChoices();
  const [kind, status, cursor] = ['kind', 'status', 'cursor'].map((name) => choices.get(name));
  const list = useWorkList(withQuery('/v1/work', { kind, status, cursor, limit: 25, results: false }));
  const filters = (
    <>
      <Picker
        label="Kind"
        value={kind ?? ''}
        options={[['', 'All'], ...Object.entries(KINDS).map(([name, { label }]): Option => [name, label])]}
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

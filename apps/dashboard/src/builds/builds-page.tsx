import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { withQuery } from '../api/client';
import { useOutline } from '../api/packs';
import { useChoices } from '../ui/address';
import { Page } from '../ui/page';
import { RefPicker, useContent } from '../ui/ref-picker';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { buildPage } from './addresses';

export function BuildsPage(): ReactNode {
  const content = useChoices()[0].get('content');
  return (
    <Page title="Builds" about="Open one to try other gear, supports and passives." actions={<RefPicker />}>
      <div className="card">
        <Loaded query={useOutline(useContent())}>
          {({ sections: { builds } }) =>
            builds.length === 0 ? (
              <Empty>
                This pack has no build.{' '}
                <Link to={withQuery('/edit', { content })}>Add one in the editor.</Link>
              </Empty>
            ) : (
              <Table
                rows={builds}
                wordsOf={({ id, name }) => [id, name]}
                columns={[
                  ['Build', ({ id, name }) => <Link to={buildPage(id, { content })}>{name}</Link>],
                  ['About', ({ description }) => description, 'muted'],
                ]}
              />
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}

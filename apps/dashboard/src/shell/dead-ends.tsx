import type { ReactNode } from 'react';
import { Link, useRouteError } from 'react-router';
import { Page } from '../ui/page';
import { Empty, Failure } from '../ui/states';

export function NotFound(): ReactNode {
  return (
    <Page title="No such page">
      <Empty>
        Nothing lives at this address. <Link to="/">Go to the overview.</Link>
      </Empty>
    </Page>
  );
}

export function Crash(): ReactNode {
  return (
    <Page title="This page could not be drawn">
      <Failure error={useRouteError()} retry={() => location.reload()} />
    </Page>
  );
}

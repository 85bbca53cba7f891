import type { ReportData } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { createMemoryRouter, Link, Outlet, type DataRouter } from 'react-router';
import { namesIn } from '../api/packs';
import { Explained } from '../explain/explain-page';
import { CalibrationView } from '../files/calibration-view';
import { Player } from '../replay/player';
import { pages } from '../routes';
import { ThemePicker } from '../shell/theme-picker';
import { figure } from '../ui/format';
import { Page } from '../ui/page';
import { Diagnostics, Empty } from '../ui/states';
import { KINDS, pageOf } from '../work/kinds';
import { standInForService } from './stand-in';

function Frame(): ReactNode {
  return (
    <>
      <header className="bar">
        <span className="brand">Quintain</span>
        <nav />
        <ThemePicker />
      </header>
      <main className="report">
        <Outlet />
      </main>
    </>
  );
}

/** The answers that a service does not keep, and that so have no page of their own. */
function Answer({ subject, outlines }: ReportData): ReactNode {
  const nameOf = namesIn(outlines[0]);
  if (subject.kind === 'work') return null;
  if (subject.kind === 'check') {
    const found = subject.result;
    return (
      <Page title="Check of the pack">
        {found.length === 0 ? <Empty>The pack is sound.</Empty> : <Diagnostics diagnostics={found} />}
      </Page>
    );
  }
  const build = nameOf('builds', subject.result.build);
  if (subject.kind === 'explanation')
    return (
      <Page title={`Explain ${build}`}>
        <Explained explanation={subject.result} nameOf={nameOf} />
      </Page>
    );
  const matchup = `${build} against ${nameOf('encounters', subject.result.encounter)}`;
  if (subject.kind === 'calibration')
    return (
      <Page title={`A log of ${matchup}`}>
        <CalibrationView result={subject.result} nameOf={nameOf} />
      </Page>
    );
  const { iteration, dps, duration } = subject.result;
  return (
    <Page
      title={`Replay of ${matchup}`}
      about={`Iteration ${iteration} · ${figure(dps)} DPS · ${figure(duration)} s`}
    >
      <Player replay={subject.result} nameOf={nameOf} />
    </Page>
  );
}

/** Shows the one answer that a report's file holds. */
export function reportRouter(data: ReportData): DataRouter {
  standInForService(data);
  const { subject } = data;
  const start = subject.kind === 'work' ? pageOf(subject.work) : '/';
  const page =
    subject.kind === 'work'
      ? pages.find(({ path }) => path === `${KINDS[subject.work.kind].collection}/:id`)!
      : { path: start, element: <Answer {...data} /> };
  const elsewhere = (
    <Empty>
      That page needs a running service.{' '}
      <Link className="back" to={start}>
        Back to the report.
      </Link>
    </Empty>
  );
  return createMemoryRouter([{ Component: Frame, children: [page, { path: '*', element: elsewhere }] }], {
    initialEntries: [start],
  });
}

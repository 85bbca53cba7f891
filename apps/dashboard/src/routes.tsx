import type { RouteObject } from 'react-router';
import { BuildPage } from './builds/build-page';
import { BuildsPage } from './builds/builds-page';
import { editorRoutes } from './editor/routes';
import { ExplainPage } from './explain/explain-page';
import { FilesPage } from './files/files-page';
import { NewWorkPage } from './forms/new-work-page';
import { OverviewPage } from './overview/overview-page';
import { ReplayPage } from './replay/replay-page';
import { PairPage } from './result/pair-page';
import { ResultPage } from './result/result-page';
import { OptimizePage } from './search/optimize-page';
import { TunePage } from './search/tune-page';
import { WeightsPage } from './search/weights-page';
import { Crash, NotFound } from './shell/dead-ends';
import { Layout } from './shell/layout';
import { AuditPage } from './studies/audit-page';
import { ComparisonPage } from './studies/comparison-page';
import { SolvePage } from './studies/solve-page';
import { HistoryPage } from './suites/history-page';
import { RunPage } from './suites/run-page';
import { SuitesPage } from './suites/suites-page';
import { SweepPage } from './sweep/sweep-page';
import { WorkListPage } from './work/work-list';

export const pages: RouteObject[] = [
  editorRoutes,
  { path: '/', Component: OverviewPage },
  { path: '/builds', Component: BuildsPage },
  { path: '/builds/:id', Component: BuildPage },
  { path: '/work', Component: WorkListPage },
  { path: '/new/:kind', Component: NewWorkPage },
  { path: '/simulations/:id', Component: ResultPage },
  { path: '/simulations/:id/replay', Component: ReplayPage },
  { path: '/pair', Component: PairPage },
  { path: '/explain', Component: ExplainPage },
  { path: '/sweeps/:id', Component: SweepPage },
  { path: '/comparisons/:id', Component: ComparisonPage },
  { path: '/solves/:id', Component: SolvePage },
  { path: '/optimizations/:id', Component: OptimizePage },
  { path: '/weights/:id', Component: WeightsPage },
  { path: '/tunings/:id', Component: TunePage },
  { path: '/audits/:id', Component: AuditPage },
  { path: '/suites', Component: SuitesPage },
  { path: '/runs/:id', Component: RunPage },
  { path: '/history', Component: HistoryPage },
  { path: '/files', Component: FilesPage },
  { path: '*', Component: NotFound },
];

export const routes: RouteObject[] = [
  { Component: Layout, children: [{ ErrorBoundary: Crash, children: pages }] },
];

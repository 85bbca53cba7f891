import type { ReportData } from '@quintain/contracts';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { queryClient } from './api/queries';
import { askBeforeLosingDrafts } from './editor/draft/use-draft';
import { reportRouter } from './report/report-router';
import { routes } from './routes';

const report = document.getElementById('report')?.textContent;
const router = report ? reportRouter(JSON.parse(report) as ReportData) : createBrowserRouter(routes);
if (!report) askBeforeLosingDrafts();
createRoot(document.getElementById('root')!).render(
  <QueryClientProvider client={queryClient}>
    <RouterProvider router={router} />
  </QueryClientProvider>,
);

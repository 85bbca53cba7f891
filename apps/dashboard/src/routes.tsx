import type { RouteObject } from 'react-router';
import { editorRoutes } from './editor/routes';
import { Crash, NotFound } from './shell/dead-ends';
import { Layout } from './shell/layout';

const pages: RouteObject[] = [
  editorRoutes,
  // Anything else.
  { path: '*', Component: NotFound },
];

export const routes: RouteObject[] = [
  { Component: Layout, children: [{ ErrorBoundary: Crash, children: pages }] },
];

import type { RouteObject } from 'react-router';
import { Crash, NotFound } from './shell/dead-ends';
import { Layout } from './shell/layout';

const pages: RouteObject[] = [
  // Anything else.
  { path: '*', Component: NotFound },
];

export const routes: RouteObject[] = [
  { Component: Layout, children: [{ ErrorBoundary: Crash, children: pages }] },
];

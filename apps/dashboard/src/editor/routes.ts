import type { RouteObject } from 'react-router';
import { BalancePage } from './balance/balance-page';
import { EditPage } from './edit-page';
import { EditorFrame } from './editor-frame';
import { VersionsPage } from './history/versions-page';

export const editorRoutes: RouteObject = {
  Component: EditorFrame,
  children: [
    { path: 'balance', Component: BalancePage },
    { path: 'edit', Component: EditPage },
    { path: 'versions', Component: VersionsPage },
  ],
};

// Serves the dashboard from its source, with reload, in front of a running service.
import { relative } from 'node:path';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { DASHBOARD_ROOT, styleSheets } from '../dashboard-bundle.ts';
import { engineVersionDefine } from '../engine-version.ts';

const SERVICE = process.env.QUINTAIN_URL || `http://127.0.0.1:${process.env.PORT || 3000}`;

const page: Plugin = {
  name: 'page',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replace('/assets/%ICON%', '/icon.svg')
        .replace('/assets/%SCRIPT%', '/src/main.tsx')
        .replace(/<link[^>]*%STYLES%[^>]*>/, (link) =>
          styleSheets()
            .map((sheet) => link.replace('assets/%STYLES%', normalizePath(relative(DASHBOARD_ROOT, sheet))))
            .join(''),
        ),
  },
};

export default defineConfig({
  root: DASHBOARD_ROOT,
  cacheDir: '../../node_modules/.cache/dashboard',
  plugins: [page],
  define: engineVersionDefine(),
  resolve: { tsconfigPaths: true },
  server: {
    host: '127.0.0.1',
    // Other local pages must not be able to read a keyless service through this one.
    cors: false,
    proxy: { '^/(v1/|health|ready|openapi\\.json|docs|queues)': { target: SERVICE } },
  },
});

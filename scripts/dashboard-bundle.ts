import { readFileSync } from 'node:fs';
import type { Plugin, RolldownOptions } from 'rolldown';
import { globSync } from 'tinyglobby';
import { engineVersionDefine } from './engine-version.ts';

export const DASHBOARD_ROOT = 'apps/dashboard';
const read = (file: string): string => readFileSync(file, 'utf8');

/** Shared ones first. */
export function styleSheets(): string[] {
  const patterns = ['styles/*.css', '**/*.css'];
  return [...new Set(patterns.flatMap((files) => globSync(`${DASHBOARD_ROOT}/src/${files}`).sort()))];
}

/** Joins every style sheet into one, and writes the page with its files' hashed names. */
const page: Plugin = {
  name: 'page',
  generateBundle(_options, bundle) {
    const emit = (name: string, source: string): string =>
      this.getFileName(this.emitFile({ type: 'asset', name, source }));
    const script = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry)!;
    const source = read(`${DASHBOARD_ROOT}/index.html`)
      .replace('%ICON%', emit('icon.svg', read(`${DASHBOARD_ROOT}/icon.svg`)))
      .replace('%STYLES%', emit('styles.css', styleSheets().map(read).join('\n')))
      .replace('%SCRIPT%', script.fileName);
    this.emitFile({ type: 'asset', fileName: 'index.html', source });
  },
};

export const dashboardBundle: RolldownOptions = {
  input: `${DASHBOARD_ROOT}/src/main.tsx`,
  platform: 'browser',
  tsconfig: `${DASHBOARD_ROOT}/tsconfig.json`,
  plugins: [page],
  transform: { define: { ...engineVersionDefine(), 'process.env.NODE_ENV': '"production"' } },
  // React's libraries mark their modules "use client", which means nothing in a plain page.
  onLog: (level, log, handle) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && handle(level, log),
  output: {
    dir: 'dist/dashboard',
    entryFileNames: '[name]-[hash].js',
    assetFileNames: '[name]-[hash][extname]',
    minify: true,
  },
};

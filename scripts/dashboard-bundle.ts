import { readFileSync } from 'node:fs';
import type { Plugin, RolldownOptions } from 'rolldown';
import { globSync } from 'tinyglobby';
import { engineVersionDefine } from './engine-version.ts';

const ROOT = 'apps/dashboard';
const read = (file: string): string => readFileSync(file, 'utf8');

/** Joins every style sheet into one, shared ones first, and writes the page with its files' hashed names. */
const page: Plugin = {
  name: 'page',
  generateBundle(_options, bundle) {
    const emit = (name: string, source: string): string =>
      this.getFileName(this.emitFile({ type: 'asset', name, source }));
    const sheets = new Set(
      ['styles/*.css', '**/*.css'].flatMap((files) => globSync(`${ROOT}/src/${files}`).sort()),
    );
    const script = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry)!;
    const source = read(`${ROOT}/index.html`)
      .replace('%ICON%', emit('icon.svg', read(`${ROOT}/icon.svg`)))
      .replace('%STYLES%', emit('styles.css', [...sheets].map(read).join('\n')))
      .replace('%SCRIPT%', script.fileName);
    this.emitFile({ type: 'asset', fileName: 'index.html', source });
  },
};

export const dashboardBundle: RolldownOptions = {
  input: `${ROOT}/src/main.tsx`,
  platform: 'browser',
  tsconfig: `${ROOT}/tsconfig.json`,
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

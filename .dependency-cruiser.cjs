const ENGINE = ['model', 'combat', 'mechanics', 'catalog', 'compiler', 'statistics'];

/** The libraries that each may import. */
const IMPORTS = {
  model: [],
  combat: ['model'],
  mechanics: ['model', 'combat'],
  sheets: ['model', 'contracts'],
  catalog: ['model', 'mechanics', 'contracts', 'sheets'],
  compiler: ['model', 'combat', 'mechanics', 'catalog', 'contracts'],
  statistics: [],
  contracts: ['model'],
  wording: ['model', 'contracts'],
  simulation: [...ENGINE, 'contracts'],
  studies: [...ENGINE, 'contracts', 'simulation', 'wording'],
  reports: ['model', 'catalog', 'contracts', 'studies', 'wording'],
  runtime: ['model', 'sheets', 'catalog', 'contracts', 'simulation', 'studies'],
  store: ['model', 'contracts', 'wording'],
  queue: ['model', 'contracts'],
  platform: ['model', 'contracts', 'store', 'queue'],
};

const PURE = [...ENGINE, 'contracts', 'wording', 'simulation', 'studies'];

/** Packages that only compute. A pure library may use no others. */
const PURE_PACKAGES = [
  'cron-parser',
  'csv-parse',
  'csv-stringify',
  'fastest-levenshtein',
  'js-yaml',
  'jsep',
  'shlex',
  'zod',
  'jstat',
  'lru-cache',
  'safe-stable-stringify',
];

const libraries = (names) => `^libs/(${names.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(IMPORTS).map(([name, allowed]) =>
      rule(
        `${name}-imports`,
        { path: libraries([name]) },
        { path: '^libs/', pathNot: libraries([name, ...allowed]) },
      ),
    ),
    rule('unlisted-library', {}, { path: '^libs/', pathNot: libraries(Object.keys(IMPORTS)) }),
    rule(
      'pure-uses-no-io',
      { path: libraries(PURE) },
      {
        pathNot: [
          '^libs/',
          `(^|/)node_modules/(${PURE_PACKAGES.join('|')})/`,
          '^(node:)?(crypto|util|assert/strict)$',
        ],
      },
    ),
    rule('libraries-know-no-app', { path: '^libs/' }, { path: '^(apps|scripts|test)/' }),
    rule(
      'only-the-command-joins-apps',
      { path: '^apps/(?!cli/)([^/]+)/' },
      { path: '^apps/', pathNot: '^apps/$1/' },
    ),
    rule(
      'dashboard-imports',
      { path: '^apps/dashboard/' },
      { path: '^libs/', pathNot: libraries(['contracts', 'model', 'wording']) },
    ),
    rule(
      'enter-by-the-index',
      { path: '^((?:apps|libs)/[^/]+)/' },
      { path: '^libs/', pathNot: ['^$1/', '^libs/[^/]+/src/index\\.ts$'] },
    ),
    rule(
      'no-cycle-at-run-time',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    ),
    rule('no-cycle-in-the-command', { path: '^apps/cli/' }, { circular: true }),
    rule('resolvable', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules|/generated/' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};

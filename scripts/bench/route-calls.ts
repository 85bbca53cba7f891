// A call of each route that the API describes, made on a stock's pack and work.
import type { StoredWork, WorkKind } from '@quintain/contracts';
import type { Api } from './api';
import { LARGE } from './large-pack';
import { KNOB, SUITE, type Stock } from './stock';

export interface Call {
  readonly path: string;
  readonly body?: object;
}

const KINDS: Readonly<Record<string, WorkKind>> = {
  simulations: 'simulation',
  sweeps: 'sweep',
  comparisons: 'compare',
  solves: 'solve',
  audits: 'audit',
  suites: 'suite',
  optimizations: 'optimize',
  weights: 'weights',
  tunings: 'tune',
  work: 'compare',
};

let novelties = 0;

/** Differs at each call, so that no answer can have been remembered. */
export function newEdits(): object[] {
  return [{ path: 'skills.skill_0_0.damagePerLevel', value: `${4 + ++novelties / 100}%` }];
}

export function newUpload({ files }: Stock): object {
  return { files: { ...files, 'note.yaml': `tags: [upload_${++novelties}]` } };
}

function bodiesOf(stock: Stock): Record<string, () => object> {
  const { ref, version, edited, orders } = stock;
  return {
    ...Object.fromEntries(
      Object.values(orders).map(([path, body]) => [path.replace(SUITE, '{suite}'), () => body]),
    ),
    '/v1/content': () => newUpload(stock),
    '/v1/content/{version}/check': () => ({ edits: newEdits() }),
    '/v1/content/{version}/edits': () => ({ edits: newEdits() }),
    '/v1/content/{version}/formulas': () => ({ edits: newEdits(), section: 'builds', id: LARGE.build }),
    '/v1/fields': () => ({
      stats: [{ id: 'might', unit: 'number' }],
      damageTypes: [],
      resources: [],
      rows: [],
    }),
    '/v1/content/{version}/merge': () => ({ onto: edited, edits: newEdits() }),
    '/v1/content/{version}/preview': () => ({
      edits: [{ path: `builds.${LARGE.build}.items`, value: ['weapon_0_0'] }],
      encounters: [LARGE.skirmish],
      iterations: 2,
    }),
    '/v1/content/{version}/slots': () => ({ build: LARGE.build }),
    '/v1/content/{version}/trials': () => ({
      build: LARGE.build,
      encounter: LARGE.skirmish,
      trials: [{ [`builds.${LARGE.build}.items`]: ['weapon_0_0'] }],
      iterations: 2,
    }),
    '/v1/explanations': () => ({ content: ref, build: LARGE.party }),
    '/v1/estimates': () => ({ kind: 'sweep', request: { content: ref, encounters: [LARGE.skirmish] } }),
    '/v1/refs/{name}': () => ({ version: ++novelties % 2 === 0 ? version : edited }),
    '/v1/replays': () => ({ content: ref, build: LARGE.party, encounter: LARGE.raid, iteration: 0 }),
    '/v1/suites/{suite}/runs/{id}/accept': () => ({}),
  };
}

function queryOf(route: string, { ref, entries }: Stock): string {
  const queries: Record<string, string> = {
    '/v1/content/{version}/matchup-key': `build=${LARGE.build}&encounter=${LARGE.skirmish}`,
    '/v1/content/{version}/numbers': `search=${KNOB}`,
    '/v1/history': `ref=${ref}`,
    '/v1/simulations/{id}/fight': 'kind=lost',
    '/v1/simulations/{id}/replay': 'iteration=0',
    '/v1/suites': `content=${ref}`,
    '/v1/suites/{suite}/runs': `ref=${ref}`,
    '/v1/sweeps/{id}/cells': 'sort=metric',
    '/v1/sweeps/{id}/figures': `count=${entries}`,
  };
  return queries[route] ?? (Object.hasOwn(KINDS, route.slice('/v1/'.length)) ? `content=${ref}` : '');
}

/** Each as `METHOD /path/{parameter}`. */
export async function describedRoutes(api: Api): Promise<string[]> {
  const { paths } = await api.json<{ paths: Record<string, object> }>('/openapi.json');
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
}

/** Readies one call. Throws for a route that needs a body which this file does not give. */
export async function callOf(api: Api, described: string, stock: Stock): Promise<Call> {
  const [method, route = ''] = described.split(' ');
  const kind = KINDS[route.split('/')[2] ?? ''];
  const isCancel = route.endsWith('/cancel');
  const id = kind && (isCancel ? (await api.json<StoredWork>(...stock.orders[kind])).id : stock.done[kind]);
  const parameters: Record<string, string | undefined> = {
    id: id ?? LARGE.build,
    other: id ?? stock.edited,
    version: stock.version,
    name: method === 'GET' ? stock.ref : 'moving',
    suite: SUITE,
  };
  const path = route.replaceAll(/{(\w+)}/g, (_, name: string) => parameters[name]!);
  if (method === 'GET') return { path: `${path}?${queryOf(route, stock)}` };
  const body = isCancel ? {} : bodiesOf(stock)[route]?.();
  if (!body) throw new Error(`route-calls.ts has no body for ${described}.`);
  return { path, body };
}

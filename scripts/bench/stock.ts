// Fills a service with work of every kind at two sizes, for the benchmarks of routes and views.
import type { Content, Saved, WorkKind } from '@quintain/contracts';
import { stringify } from 'yaml';
import type { Api } from './api';
import { LARGE, largePack } from './large-pack';

export const SUITE = 'nightly';
/** It reaches every build. */
export const KNOB = 'balance.critMultiplier';

/** An audit fights each support and item of its pack, which would take minutes. So both sizes audit one region. */
const AUDITED = 'region';
/** Few, since what is timed is everything but the fights. */
const FIGHTS = 2;

export interface Stock {
  readonly entries: number;
  readonly files: Readonly<Record<string, string>>;
  /** The ref that holds the pack. */
  readonly ref: string;
  readonly version: string;
  /** The same pack, after an edit that reaches every build. */
  readonly edited: string;
  /** The address and the body that start each kind of work. */
  readonly orders: Readonly<Record<WorkKind, readonly [path: string, body: object]>>;
  /** The id of finished work of each kind, and of a sweep of every build with no axis. */
  readonly done: Readonly<Record<WorkKind | 'standings', string>>;
}

/** One YAML file for each section, as a designer would keep it. */
function filesOf(entries: number): Record<string, string> {
  const suite = { encounters: [LARGE.skirmish], baseline: `accepted-${entries}`, maxIterations: FIGHTS };
  const suites = { [SUITE]: { ...suite, assert: [{ metric: 'dps', atLeast: 1 }] } };
  return Object.fromEntries(
    Object.entries({ ...largePack(entries), suites }).map(([name, section]) => [
      `${name}.yaml`,
      stringify({ [name]: section }, { aliasDuplicateObjects: false }),
    ]),
  );
}

/** The comparison and the suite cover every build, a tenth of the entries. The sweep has a cell for each entry. */
function ordersOf(entries: number, content: string, edited: string): Stock['orders'] {
  const matchup = { content, build: LARGE.build, encounter: LARGE.skirmish, iterations: FIGHTS };
  const scope = { builds: [LARGE.build], encounters: [LARGE.skirmish], iterations: FIGHTS };
  const axes = [
    { path: KNOB, from: '151%', to: `${150 + entries / 50}%`, step: '1%' },
    { path: 'classes.class_0.stats.life', from: 1_001, to: 1_050, step: 1 },
  ];
  const brief = { [`encounters.${LARGE.skirmish}.duration`]: '2s' };
  const searched = { content, build: LARGE.build, encounter: LARGE.skirmish, set: brief };
  const target = { metric: 'dps', value: 300 };
  return {
    simulation: ['/v1/simulations', { content, build: LARGE.party, encounter: LARGE.raid, iterations: 20 }],
    sweep: ['/v1/sweeps', { content, ...scope, axes }],
    compare: ['/v1/comparisons', { before: content, after: edited, ...scope, builds: 'all' }],
    solve: ['/v1/solves', { ...matchup, knob: KNOB, between: ['100%', '900%'], target }],
    audit: ['/v1/audits', { ...scope, content: AUDITED, iterations: 16, pairs: 0, set: brief }],
    optimize: ['/v1/optimizations', { ...searched, fights: 200 }],
    weights: ['/v1/weights', { ...searched, precision: '100%' }],
    tune: ['/v1/tunings', { content, suite: SUITE, knobs: [KNOB] }],
    suite: [`/v1/suites/${SUITE}/runs`, { content }],
  };
}

async function stock(api: Api, entries: number): Promise<Stock> {
  const [ref, files] = [`pack-${entries}`, filesOf(entries)];
  const { version } = await api.json<Content>(`/v1/content?ref=${ref}`, { files });
  const edits = [{ path: KNOB, value: '175%' }];
  const { version: edited } = await api.json<Saved>(`/v1/content/${version}/edits`, { edits });
  const orders = ordersOf(entries, ref, edited);
  const standings = [
    '/v1/sweeps',
    { content: ref, encounters: [LARGE.skirmish, LARGE.raid], iterations: FIGHTS },
  ] as const;
  const done: Record<string, string> = {};
  for (const [name, [path, body]] of Object.entries({ ...orders, standings })) {
    done[name] = (await api.complete(path, body)).id;
  }
  return { entries, files, ref, version, edited, orders, done: done as Stock['done'] };
}

/** A pack of 500 entries, and one of 5,000 at full scale. */
export async function stockBoth(api: Api, scaled: (count: number) => number): Promise<[Stock, Stock]> {
  await api.json(`/v1/content?ref=${AUDITED}`, { files: filesOf(50) });
  return [await stock(api, 500), await stock(api, 500 * Math.max(2, scaled(10)))];
}

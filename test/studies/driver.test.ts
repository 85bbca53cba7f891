import { cutJobs, memoryCache, planJobs, runJob } from '@quintain/simulation';
import { stepStudy } from '@quintain/studies';
import fc from 'fast-check';
import stringify from 'safe-stable-stringify';
import { describe, expect, it } from 'vitest';
import { bytesOf, EDGE, MONK, more, NOISY, packOf, requestOf } from './fixtures';

const content = packOf(NOISY, {
  supports: { a: more('10%'), b: more('90%') },
  suites: { ceiling: { assert: [{ metric: 'dps', optimize: { fights: 1000 }, atMost: 200 }] } },
});
const packs = { content, before: content, after: packOf(NOISY, { passives: { edge: more('0.1%') } }) };

const REQUESTS = {
  simulation: { ...MONK, precision: '0.5%' },
  sweep: { axes: [{ path: EDGE, values: ['0%', '1%', '2%'] }], top: 1, iterations: 2300 },
  compare: { iterations: 2000 },
  solve: { ...MONK, knob: EDGE, between: ['0%', '50%'], target: { value: 120 }, iterations: 600 },
  audit: {},
  optimize: { ...MONK, fights: 3000 },
  weights: { ...MONK, precision: '50%' },
  tune: { suite: 'ceiling', knobs: ['supports.*.modifiers.0.more'] },
};

/** As a store that sorts keys would hand it back. */
const stored = (value) => JSON.parse(stringify(value));

/** Drives a study as a careless queue might: jobs of any size, out of order, some of them twice. */
async function drive(kind, request, { slowness = 1, cache, careless = false, crashing = false } = {}) {
  const steps = [];
  let [state, rangeTallies] = [null, []];
  for (;;) {
    const input = { kind, request: requestOf(kind, request), packs, state, rangeTallies };
    const step = stepStudy(careless ? stored(input) : input);
    // As when a worker dies before it stores its step, and another takes that step with nothing in memory.
    if (crashing && steps.length % 7 === 2) expect(stepStudy(input)).toEqual(step);
    steps.push(step);
    await cache?.put(stored(step.keep));
    if (step.result)
      return { steps, bytes: bytesOf(step.result) + JSON.stringify(steps.flatMap(({ rows }) => rows)) };
    const ranges = step.ranges.map((range) => ({
      ...range,
      eventsPerFight: range.eventsPerFight * slowness,
    }));
    const planned = await planJobs(ranges, cache, { threads: 3, jobSeconds: 0.5 });
    const jobs = careless ? stored([...planned.jobs, ...planned.jobs.slice(0, 2)].reverse()) : planned.jobs;
    [state, rangeTallies] = [step.state, [...jobs.flatMap(runJob), ...planned.rangeTallies]];
  }
}

describe.each(Object.entries(REQUESTS))('a %s', (kind, request) => {
  it('gives the same bytes however its jobs are cut, ordered, repeated, stored or reused', async () => {
    const { bytes, steps } = await drive(kind, request);
    const cache = memoryCache();
    for (const slowness of [1e6, 150, 1]) {
      expect((await drive(kind, request, { slowness, cache, careless: true })).bytes).toBe(bytes);
    }
    expect((await drive(kind, request, { slowness: 150, careless: true, crashing: true })).bytes).toBe(bytes);
    const progress = steps.flatMap((step) => [step.progress, step.progressAfter]);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
  });
});

it('keeps its state and its waves small, however many iterations are asked for', async () => {
  const { steps } = await drive('simulation', {
    ...MONK,
    iterations: 600_000,
    provenance: false,
    set: { 'encounters.yard.duration': '0.5s' },
  });
  expect(steps.map(({ ranges }) => ranges.map(({ from, to }) => to - from))).toEqual([
    [256e3],
    [256e3],
    [88e3],
    [],
  ]);
  expect(Math.max(...steps.map(({ state }) => state.length))).toBeLessThan(100_000);
});

it('will not step on while a job is missing', () => {
  const input = { kind: 'simulation', request: requestOf('simulation', MONK), packs, rangeTallies: [] };
  const { state } = stepStudy({ ...input, state: null });
  expect(() => stepStudy({ ...input, state })).toThrow(/not handed in/);
});

it('cuts ranges at whole blocks into jobs that cover them once, and overfills none that it could split', () => {
  const range = fc.record({ to: fc.integer({ min: 1, max: 20_000 }), eventsPerFight: fc.nat(50_000) });
  const property = fc.property(fc.array(range), fc.integer({ min: 1, max: 16 }), (sizes, threads) => {
    const jobs = cutJobs(
      sizes.map((size, index) => ({ ...size, ask: index, from: 0, detail: { kind: 'full' } })),
      { threads, jobSeconds: 0.5 },
    );
    const reached = sizes.map(() => 0);
    for (const { ask: index, from, to } of jobs.flatMap(({ ranges }) => ranges)) {
      expect([from, from % 250]).toEqual([reached[index], 0]);
      reached[index] = to;
    }
    expect(reached).toEqual(sizes.map(({ to }) => to));
    for (const { ranges } of jobs.filter((job) => job.expectedSeconds > 0.51)) {
      expect(ranges.reduce((sum, { from, to }) => sum + to - from, 0)).toBeLessThanOrEqual(250);
    }
  });
  fc.assert(property, { seed: 3 });
});

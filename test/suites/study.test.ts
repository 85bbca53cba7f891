import { packVersion } from '@quintain/catalog';
import { memoryCache } from '@quintain/simulation';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bytesOf, NOISY, refusalOf, study } from '../studies/fixtures';
import { dojo, HONE } from './packs';

function stored(pack) {
  const files = { 'pack.json': JSON.stringify(pack) };
  return { version: packVersion(files), files };
}

function regress(packs, request = {}, options = {}) {
  const roles = Object.entries(packs).map(([role, pack]) => [role, stored(pack)]);
  return study(
    'suite',
    { suite: 'nightly', measureAll: false, ...request },
    Object.fromEntries(roles),
    options,
  );
}

async function asserting(assertion, extra = {}, suite = {}) {
  const { checks } = await regress({ content: dojo({ assert: [assertion], ...suite }, '20%', extra) });
  return checks.filter(({ kind }) => kind !== 'runs');
}

const JABBER = { skills: [{ skill: 'jab' }] };

describe('a suite that names a baseline', () => {
  const assert = [{ metric: 'dps', atLeast: 90 }];
  const content = dojo({ baseline: 'shipped', assert });

  it('is inconclusive without it', async () => {
    const { verdict, counts, checks } = await regress({ content });
    expect([verdict, counts]).toEqual(['inconclusive', { pass: 4, fail: 0, inconclusive: 1 }]);
    expect(checks[0]).toMatchObject({ kind: 'drift', message: expect.stringContaining('"shipped"') });
  });

  it('still fails on a broken assertion', async () => {
    expect((await regress({ content: dojo({ baseline: 'shipped', assert }, '-50%') })).verdict).toBe('fail');
  });

  it('passes with it, and for a caller who asks for assertions alone', async () => {
    expect((await regress({ content, baseline: content })).verdict).toBe('pass');
    const alone = { assertionsOnly: true };
    expect((await regress({ content }, alone)).verdict).toBe('pass');
    const drifted = { content, baseline: dojo({}, '90%') };
    expect(await regress(drifted, alone)).toMatchObject({ verdict: 'pass', baseline: null });
  });
});

describe('drift', () => {
  it('fails exactly when a steady change is beyond the tolerance, either way', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: -6, max: 6 }),
        fc.integer({ min: 0, max: 4 }),
        async (change, tolerance) => {
          const suite = { tolerance: `${tolerance}%`, maxIterations: 10 };
          const { verdict, checks } = await regress({
            content: dojo(suite, `${change}%`),
            baseline: dojo(suite, '0%'),
          });
          expect(checks[1].value).toBeCloseTo(change / 100, 12);
          expect(verdict).toBe(Math.abs(change) > tolerance ? 'fail' : 'pass');
        },
      ),
      {
        seed: 6,
        numRuns: 30,
        examples: [
          [1, 1],
          [-3, 3],
        ],
      },
    );
  });

  it('fights only the builds that a changed support reaches, and names the edit', async () => {
    const packs = { content: dojo({}, '50%', NOISY), baseline: dojo({}, '20%', NOISY) };
    const cache = memoryCache();
    const { checks, timing, results } = await regress(packs, {}, { cache });
    expect(checks).toMatchObject([
      { build: 'monk', verdict: 'pass', iterations: 0, causes: [], causedBy: null },
      {
        build: 'abbot',
        verdict: 'fail',
        value: expect.closeTo(0.25),
        causedBy: 'content',
        causes: [{ path: HONE, before: '20%', after: '50%' }],
      },
    ]);
    expect([timing.fights, results.map(({ build }) => build)]).toEqual([2_000, ['abbot']]);
    expect((await regress({ ...packs, content: dojo({}, '60%', NOISY) }, {}, { cache })).timing.fights).toBe(
      1_000,
    );
  });

  it('fails a build that vanished or broke, and lets a new one through', async () => {
    const { checks } = await regress({
      baseline: dojo({}, '20%', { builds: { retired: JABBER } }),
      content: dojo({}, 'lots', { builds: { novice: JABBER } }),
    });
    expect(checks).toMatchObject([
      { build: 'monk', verdict: 'pass' },
      {
        build: 'abbot',
        verdict: 'fail',
        diagnostics: expect.arrayContaining([expect.objectContaining({ path: HONE })]),
      },
      { build: 'novice', verdict: 'pass', kind: 'runs' },
      { build: 'retired', verdict: 'fail', diagnostics: [{ code: 'unknown-reference' }] },
    ]);
  });

  it('fails a listed build that the baseline lacks, and says which pack', async () => {
    const content = dojo({ builds: ['novice'] }, '20%', { builds: { novice: JABBER } });
    expect((await regress({ content, baseline: dojo() })).checks).toMatchObject([
      { verdict: 'fail', message: expect.stringMatching(/^In the baseline/) },
    ]);
  });

  it('fails damage that comes from nothing', async () => {
    const { checks } = await regress({ content: dojo(), baseline: dojo({}, '-100%') });
    expect(checks[1]).toMatchObject({ verdict: 'fail', value: null, before: 0, after: 120 });
  });

  it('gives the same bytes over several windows, with or without stored fights', async () => {
    const builds = Object.fromEntries(
      Array.from({ length: 140 }, (_, index) => [`b${index}`, dojo().builds.abbot]),
    );
    const suite = { maxIterations: 2_000, assert: [{ metric: 'dps', atLeast: 132 }] };
    const packs = {
      content: dojo(suite, '20%', { ...NOISY, builds }),
      baseline: dojo(suite, '21%', { ...NOISY, builds }),
    };
    const forgetful = await regress(
      packs,
      {},
      { cache: { get: async () => new Map(), put: async () => {} } },
    );
    expect(forgetful.checks).toHaveLength(284);
    expect(bytesOf(await regress(packs))).toBe(bytesOf(forgetful));
  });
});

describe('assertions', () => {
  it.each([
    [{ metric: 'dps', between: [100, 119] }, ['pass', 'fail']],
    [{ metric: 'dps.p5', atLeast: 120 }, ['fail', 'pass']],
    [{ metric: 'duration', build: 'monk', atMost: '9s' }, ['fail']],
    [{ metric: 'winRate', atMost: '1%' }, ['pass', 'pass']],
    [{ metric: 'timeToKill', build: 'monk', atMost: '60s' }, ['fail']],
    [{ metric: 'dps', build: 'ghost', atLeast: 0 }, ['fail']],
    [{ metric: 'dps', spread: '20%' }, ['pass']],
    [{ metric: 'dps', spread: '19%' }, ['fail']],
    [{ metric: 'damageTaken', spread: '0%' }, ['pass']],
  ])('%j', async (assertion, verdicts) => {
    expect((await asserting(assertion)).map(({ verdict }) => verdict)).toEqual(verdicts);
  });

  it('doubles its fights until it can tell, and says when it cannot', async () => {
    // The mean is 110, and with their luck taken out, 1,000 fights give it to about 0.3.
    const [near] = await asserting({ metric: 'dps', build: 'monk', atLeast: 109.85 }, NOISY);
    expect(near.verdict).toBe('pass');
    expect(near.iterations).toBeGreaterThan(1_000);
    const [onIt] = await asserting({ metric: 'dps', build: 'monk', atLeast: 110 }, NOISY, {
      maxIterations: 3_000,
    });
    expect(onIt).toMatchObject({ verdict: 'inconclusive', iterations: 3_000 });
    expect([onIt.low < 110, onIt.high > 110]).toEqual([true, true]);
  });

  it('gives a win rate the exact interval, at its part of the error', async () => {
    // Three checks and one look: no win in 1,000 fights leaves a rate of up to 1 - (0.05 / 3 / 2) ^ (1 / 1000).
    const [check] = await asserting(
      { metric: 'winRate', build: 'monk', atMost: '0.4%' },
      {},
      { maxIterations: 1_000 },
    );
    expect(check).toMatchObject({ verdict: 'inconclusive', high: expect.closeTo(0.004776, 6) });
  });
});

describe('a change of engine', () => {
  it('is paired with the stored fights, so a small shift shows through the noise', async () => {
    // An engine that gave the abbot 2% less is played by a pack that does.
    const old = await regress({ content: dojo({}, '0%', NOISY) });
    const pack = dojo({}, '2%', NOISY);
    const { checks } = await regress(
      { content: pack, earlier: pack },
      { earlier: { ...old, engine: 'older' } },
    );
    expect(checks.filter(({ kind }) => kind === 'engine')).toMatchObject([
      { build: 'monk', verdict: 'pass', value: 0 },
      {
        build: 'abbot',
        verdict: 'fail',
        causedBy: 'engine',
        low: expect.closeTo(0.02, 6),
        high: expect.closeTo(0.02, 6),
      },
    ]);
  });
});

it('refuses a suite that is unknown or faulty', async () => {
  expect(await refusalOf(regress({ content: dojo() }, { suite: 'constructor' }))).toMatchObject({
    code: 'unknown-reference',
  });
  const content = dojo({ schedule: { cron: '0 3 * * *', timezone: 'Mars/Olympus' } });
  expect(await refusalOf(regress({ content }))).toMatchObject({ path: 'suites.nightly.schedule.timezone' });
});

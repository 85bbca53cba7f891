import { expect, it } from 'vitest';
import { EDGE, more, NOISY, packOf, refusalOf, study } from './fixtures';

const compare = (before, after, request = {}) => study('compare', request, { before, after });
const edge = (value) => ({ passives: { edge: more(value) } });
const novice = { builds: { novice: { skills: [{ skill: 'jab' }] } } };

it.each([
  ['1%', 'buffed'],
  ['-0.3%', 'nerfed'],
  ['0.05%', 'unchanged'],
])('calls a change of %s %s', async (value, verdict) => {
  const { changes } = await compare(packOf(NOISY), packOf(NOISY, edge(value)));
  expect(changes).toMatchObject([
    { verdict, iterations: 1000, causes: [{ path: EDGE, before: '0%', after: value }] },
  ]);
  expect(changes[0].difference / changes[0].before).toBeCloseTo(Number.parseFloat(value) / 100, 9);
});

it('fights a pair that no edit reaches only once, and gives it no cause', async () => {
  const { changes, timing } = await compare(packOf(NOISY, novice), packOf(NOISY, novice, edge('5%')));
  expect(changes[1]).toMatchObject({
    build: 'novice',
    verdict: 'unchanged',
    difference: 0,
    ci95: 0,
    causes: [],
  });
  expect(timing.fights).toBe(3000);
});

it('names only the edits that reach each pair', async () => {
  const socketed = { builds: { monk: { skills: [{ skill: 'jab', supports: ['a'] }] } } };
  const supports = (value) => ({ supports: { a: more(value), spare: more(value) } });
  const after = packOf(NOISY, novice, socketed, supports('9%'), { balance: { critMultiplier: '200%' } });
  const { changes } = await compare(packOf(NOISY, novice, socketed, supports('1%')), after);
  expect(changes.map(({ causes }) => causes.map(({ path }) => path).sort())).toEqual([
    ['balance.critMultiplier', 'supports.a.modifiers.0.more'],
    ['balance.critMultiplier'],
  ]);
});

it('doubles the fights of a pair that it cannot decide, and then says so', async () => {
  // The same skill under another id has the same mean, and luck of its own.
  const renamed = { skills: { poke: NOISY.skills.jab }, builds: { monk: { skills: [{ skill: 'poke' }] } } };
  const { changes, timing } = await compare(packOf(NOISY), packOf(renamed), {
    iterations: 4000,
    tolerance: '0.01%',
  });
  expect([changes[0].verdict, changes[0].iterations, timing.fights]).toEqual(['inconclusive', 4000, 8000]);
});

it('counts a faster kill as a buff', async () => {
  const mortal = { monsters: { straw: { archetype: 'dummy', stats: { life: 400 } } } };
  const { changes } = await compare(packOf(mortal), packOf(mortal, edge('100%')), { metric: 'timeToKill' });
  expect(changes).toMatchObject([
    { before: 4, after: 2, verdict: 'buffed', winRateBefore: 1, winRateAfter: 1 },
  ]);
});

it('reports a build that only one pack has, and refuses one that neither has', async () => {
  const { changes } = await compare(packOf(), packOf(novice));
  expect(changes[1]).toMatchObject({
    before: null,
    after: 100,
    verdict: 'inconclusive',
    causes: [{ path: 'builds.novice' }],
  });
  expect((await refusalOf(compare(packOf(), packOf(), { builds: ['mink'] }))).code).toBe('unknown-reference');
});

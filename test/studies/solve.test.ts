import { expect, it } from 'vitest';
import { EDGE, MONK, NOISY, packOf, refusalOf, simulate, study } from './fixtures';

const solve = (content, knob, between, value, metric = 'dps') =>
  study('solve', { ...MONK, knob, between, target: { metric, value }, iterations: 1000 }, { content });

it.each([
  [EDGE, ['0%', '100%'], 112.34, '12.34%'],
  [EDGE, ['100%', '-100%'], 1, '-99%'],
  ['skills.jab.damage.physical', [0, 1000], 246.9, 123.45],
])('finds %s between %j for %d', async (knob, between, target, value) => {
  expect(await solve(packOf(), knob, between, target)).toMatchObject({
    status: 'solved',
    value,
    achieved: expect.closeTo(target, 6),
  });
});

it('finds a value through noise that a simulation then bears out', async () => {
  const { status, value, achieved } = await solve(
    packOf(NOISY),
    'skills.jab.critChance',
    ['0%', '100%'],
    130,
  );
  expect(status).toBe('solved');
  expect(Math.abs(Number.parseFloat(value) - 60)).toBeLessThan(4);
  const check = await simulate(packOf(NOISY), { set: { 'skills.jab.critChance': value }, iterations: 1000 });
  expect(check.dps.mean).toBe(achieved);
});

it('says when the target is out of reach', async () => {
  expect(await solve(packOf(), EDGE, ['0%', '50%'], 500)).toMatchObject({
    status: 'out-of-reach',
    value: '50%',
    achieved: 150,
  });
});

it('says when the response jumps past the target', async () => {
  // A tenth jab lands in ten seconds only if a jab takes at most 1 s.
  const result = await solve(packOf(), 'skills.jab.time', ['0.5s', '2s'], 48);
  expect(result.status).toBe('between-steps');
  expect(result.message).toContain('1s gives dps 50, and 1.000001s gives dps 45');
});

it('says when the response turns back', async () => {
  // A fight that ends between two jabs has a lower DPS than one that ends on a jab.
  const result = await solve(packOf(), 'encounters.yard.duration', ['1s', '3s'], 90);
  expect(result.status).toBe('not-monotonic');
});

it('has no figure where no fight is won', async () => {
  const result = await solve(packOf(), EDGE, ['0%', '50%'], 5, 'timeToKill');
  expect(result).toMatchObject({ status: 'out-of-reach', achieved: null });
});

it.each([
  ['skills.jab.form', [1, 2], /not a number/],
  [EDGE, ['5%', '5%'], /equal/],
  [EDGE, [1, 2], /needs a unit/],
])('refuses %s between %j', async (knob, between, cause) => {
  expect((await refusalOf(solve(packOf(), knob, between, 100))).message).toMatch(cause);
});

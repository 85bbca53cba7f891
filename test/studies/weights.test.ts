import { expect, it } from 'vitest';
import { MONK, NOISY, packOf, refusalOf, study } from './fixtures';

const weigh = (content, request = {}) => study('weights', { ...MONK, ...request }, { content });
const find = ({ weights }, stat, kind, type = null) =>
  weights.find((weight) => weight.stat === stat && weight.kind === kind && weight.type === type);
const jab = (fields) => ({
  skills: { jab: { form: 'strike', time: '1s', damage: { physical: 100 }, ...fields } },
});

it('gives one point of each stat its worth, though no further hit fits in the fight', async () => {
  const result = await weigh(packOf(jab({})));
  expect(result.metric).toEqual({ name: 'dps', value: 100, ci95: 0, isScore: false });
  expect(find(result, 'damage', 'increased')).toMatchObject({ per: '1%', difference: expect.closeTo(1, 6) });
  expect(find(result, 'damage', 'flat', 'fire')).toMatchObject({ per: 1, difference: expect.closeTo(1, 6) });
  expect(Math.abs(find(result, 'speed', 'increased').difference - 1)).toBeLessThan(0.15);
  // A crit deals half as much again.
  expect(Math.abs(find(result, 'critChance', 'flat').difference - 0.5)).toBeLessThan(0.08);
  expect(result.inert).toEqual(expect.arrayContaining(['armor', 'critMultiplier', 'mana']));
  expect(result.weights.filter(({ bend }) => bend)).toEqual([]);
});

it('keeps every interval within the precision, and the true weights within them', async () => {
  const result = await weigh(packOf(NOISY), { precision: '3%' });
  const largest = Math.max(...result.weights.map(({ difference }) => Math.abs(difference)));
  expect(Math.max(...result.weights.map(({ ci95 }) => ci95))).toBeLessThanOrEqual(0.03 * largest);
  // 100 DPS before crits, of which there are 20% at 150%.
  for (const [stat, truth] of [
    ['critChance', 0.5],
    ['critMultiplier', 0.2],
  ]) {
    const { difference, ci95 } = find(result, stat, 'flat');
    expect(Math.abs(difference - truth)).toBeLessThan(2 * ci95 + 0.01 * truth);
  }
});

it('says where a stat is at its cap, or near it', async () => {
  expect(find(await weigh(packOf(jab({ critChance: '100%' }))), 'critChance', 'flat')).toMatchObject({
    difference: 0,
    bend: { kind: 'cap', to: 0 },
  });
  const near = find(await weigh(packOf(jab({ critChance: '97%' }))), 'critChance', 'flat');
  expect(near.bend).toMatchObject({ kind: 'cap', from: 2, to: 4 });
  expect(Math.abs(near.difference - 0.5)).toBeLessThan(2 * near.ci95);
});

it('finds the breakpoint at which a kill takes one hit fewer', async () => {
  const monsters = { straw: { archetype: 'dummy', stats: { life: 425 } } };
  const result = await weigh(packOf(jab({}), { monsters }), { metric: 'timeToKill' });
  // Four hits are enough from 6.25% on.
  expect(find(result, 'damage', 'increased').bend).toMatchObject({ kind: 'breakpoint', from: 4, to: 8 });
  expect(result.durationSpread).toBe(0);
});

it('refuses an unknown build', async () => {
  expect((await refusalOf(weigh(packOf(), { build: 'mnok' }))).code).toBe('unknown-reference');
});

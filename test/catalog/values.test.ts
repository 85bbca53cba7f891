import { formatValue, readValue } from '@quintain/catalog';
import { FOREVER, of } from '@quintain/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogOf, refusalOf } from './packs';

test.each([
  [of.percent(), '29%', 2900],
  [of.percent(), '0.29%', 29],
  [of.percent(), '-7.5 %', -750],
  [of.percent(), '+3%', 300],
  [of.percent(), '１２％', 1200],
  [of.percent(), '-0%', 0],
  [of.percent(), 0, 0],
  [of.time(), '0.57s', 570_000],
  [of.time(), '250 MS', 250_000],
  [of.time(), '1.5min', 90_000_000],
  [{ kind: 'time', forever: true }, 'Forever', FOREVER],
  [of.distance(), 1.005, 1005],
  [of.position(), [3, -0.25], [3000, -250]],
  [of.amount(), '1.50', 1.5],
  [of.amount(), '1e3', 1000],
  [of.range(), 7, [7, 7]],
  [of.range(), [0.5, 2], [0.5, 2]],
  [of.flag(), 'TRUE', true],
  [of.choice(['forcedMove']), 'FORCEDMOVE', 'forcedMove'],
])('%j holds %j as %j', (type, written, held) => {
  expect(readValue(type, written, 'x')).toEqual(held);
});

test.each([
  [of.percent(), 0.35, 'missing-unit', '0.35% or 35%'],
  [of.time(), 250, 'missing-unit', '250s or 250ms'],
  [of.time(), '5%', 'invalid-value', 'a time'],
  [of.time(), '-1s', 'invalid-value', 'at least 0s'],
  [of.time(), 'forever', 'invalid-value', 'a time'],
  [of.time(), null, 'invalid-value', 'nothing'],
  [of.period(), '0.9ms', 'limit-exceeded', '0.001s'],
  [of.amount(), '1,5', 'invalid-value', 'with a point'],
  [of.amount(), '0x10', 'invalid-value', 'a number'],
  [of.amount(), '.nan', 'invalid-value', 'a number'],
  [of.amount(), '.inf', 'limit-exceeded', '1e15'],
  [of.amount(), true, 'invalid-value', 'a number'],
  [of.count(), 1.5, 'invalid-value', 'whole'],
  [of.range(), [9, 3], 'invalid-value', '[3, 9]'],
  [of.range(), [1, 2, 3], 'invalid-value', 'range'],
  [of.position(), [10_000.001, 0], 'limit-exceeded', '10000'],
  [of.list(of.tag()), 'melee', 'invalid-value', 'a list'],
  [of.choice(['refresh', 'stack']), 'refesh', 'invalid-value', 'Did you mean "refresh"?'],
])('%j refuses %j', (type, written, code, words) => {
  expect(refusalOf(() => readValue(type, written, 'x'))).toMatchObject([
    { code, message: expect.stringContaining(words) },
  ]);
});

test('a value finer than it can be held is rounded, with a warning', () => {
  const catalog = catalogOf('imprints: { a: { modifiers: [{ stat: damage, more: -33.335% }] } }');
  expect(catalog.entry('imprints', 'a').modifiers[0].more).toBe(-3334);
  expect(catalog.diagnostics).toMatchObject([{ severity: 'warning', code: 'rounded' }]);
});

test('a formatted value reads back as the same held value', () => {
  const types = fc.constantFrom(of.percent(), of.time({}), of.distance({}), of.amount({}), of.count({}));
  fc.assert(
    fc.property(types, fc.integer({ min: -1e12, max: 1e12 }), (type, held) => {
      expect(readValue(type, formatValue(type, held), 'x')).toBe(held);
    }),
    { seed: 1, numRuns: 500 },
  );
});

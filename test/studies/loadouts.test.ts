import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { combinationAt, countCombinations } from '../../libs/studies/src/sweep/combinations';
import { more, packOf, refusalOf, simulate, study, sweep } from './fixtures';

const wearing = (...items) => ({ builds: { monk: { skills: [{ skill: 'jab' }], items } } });
const RINGS = { items: { ruby: { slot: 'Ring', ...more('100%') }, opal: { slot: 'ring', ...more('50%') } } };

async function dpsOf(pack, ...axes) {
  const { cells } = await sweep(pack, { axes, iterations: 2 });
  return cells.map(({ dps }) => dps?.mean);
}

it('lists each combination once, in order', () => {
  const counts = fc.integer({ min: 1, max: 5 });
  const listed = (items, chosen, repeats) =>
    chosen === 0
      ? [[]]
      : items.flatMap((item, at) =>
          listed(items.slice(repeats ? at : at + 1), chosen - 1, repeats).map((rest) => [item, ...rest]),
        );
  fc.assert(
    fc.property(counts, counts, fc.boolean(), (size, chosen, repeats) => {
      const items = [...Array(size).keys()];
      const places = [...Array(countCombinations(size, chosen, repeats)).keys()];
      expect(places.map((place) => combinationAt(items, chosen, repeats, place))).toEqual(
        listed(items, chosen, repeats),
      );
    }),
    { seed: 5 },
  );
});

describe('a slot', () => {
  it('may hold one ring twice', async () => {
    expect(await dpsOf(packOf(RINGS), { itemsIn: 'ring', choose: 2 })).toEqual([400, 300, 225]);
    expect(await dpsOf(packOf(RINGS), { itemsIn: 'ring', choose: 2, among: ['opal'] })).toEqual([225]);
  });

  it('is the same in any letter case', async () => {
    const pack = packOf(RINGS, wearing('ruby'));
    expect(await dpsOf(pack, { itemsIn: 'RING', among: ['opal'] })).toEqual([150]);
    const twice = sweep(pack, { axes: [{ itemsIn: 'ring' }, { itemsIn: 'Ring' }] });
    expect((await refusalOf(twice)).message).toMatch(/Two axes vary/);
  });

  it('gives each of two equal rings its own share', async () => {
    const { provenance } = await simulate(packOf(RINGS, wearing('ruby', 'ruby')), { iterations: 100 });
    expect(provenance.map(({ source, dps }) => [source, dps])).toEqual([
      ['base', 100],
      ['item:ruby', 150],
      ['item:ruby#2', 150],
    ]);
  });

  it('is audited with one ring twice', async () => {
    // One ring leaves 55% of the cooldown, and two leave a tenth.
    const items = { ruby: { slot: 'Ring', modifiers: [{ stat: 'cooldown', increased: '-45%' }] } };
    const skills = { jab: { form: 'strike', time: '0.1s', cooldown: '1s', damage: { physical: 50 } } };
    const { findings } = await study('audit', {}, { content: packOf({ items, skills }) });
    expect(findings).toMatchObject([{ kind: 'synergy', sources: ['item:ruby', 'item:ruby'] }]);
  });
});

describe('an axis', () => {
  it('may add entries in a row, and then lead into them', async () => {
    const set = { 'imprints.seal': more('10%'), 'builds.monk.imprints': ['seal'] };
    const arena = { duration: '0.75s', waves: [{ monsters: [{ monster: 'straw', at: [1, 0] }] }] };
    const rows = [
      { label: 'plain' },
      { label: 'sealed', set },
      { label: 'deeper', set: { ...set, 'imprints.seal.modifiers.0.more': '100%' } },
      { label: 'short', encounter: 'pit', set: { 'encounters.pit': arena } },
    ];
    expect(await dpsOf(packOf(), { rows })).toEqual([
      100,
      expect.closeTo(110, 9),
      200,
      expect.closeTo(50 / 0.75, 9),
    ]);
  });

  it('may add one as its value', async () => {
    const axis = {
      path: 'items.gift',
      values: ['100%', '200%'].map((value) => ({ slot: 'neck', ...more(value) })),
    };
    expect(await dpsOf(packOf(), axis, { path: 'builds.monk.items', values: [['gift']] })).toEqual([
      200, 300,
    ]);
  });
});

import { describe, expect, it } from 'vitest';
import { folderWith, quintain } from '../cli/quintain';
import { packOf, refusalOf, simulate, study, sweep } from '../studies/fixtures';
import { DUELISTS } from './pack';

const ring = (rest = {}) => ({
  duration: '10s',
  waves: [{ monsters: [{ build: 'knight', at: [1, 0] }] }],
  ...rest,
});
const content = packOf(DUELISTS);
const FOUR = ['knight', 'twin', 'giant', 'wall'];
const matrixOf = (pack, builds, rest = {}) =>
  sweep(pack, { builds, axes: [{ rivals: builds }], metric: 'matchScore', iterations: 2, ...rest });
const outcomeOf = ({ outcomes }) => Object.keys(outcomes).find((name) => outcomes[name] === 1);

describe('the axis of rivals', () => {
  it('fights every pair with no encounter written, and ranks by wins and half of the rest', async () => {
    const { cells, standings } = await matrixOf(content, FOUR);
    expect(cells.map(outcomeOf)).toEqual(
      [
        ['drawn', 'drawn', 'lost', 'timedOut'],
        ['drawn', 'drawn', 'lost', 'timedOut'],
        ['won', 'won', 'drawn', 'timedOut'],
        ['timedOut', 'timedOut', 'timedOut', 'timedOut'],
      ].flat(),
    );
    expect(cells.slice(8, 12).map(({ metric }) => metric.value)).toEqual([1, 1, 0.5, 0.5]);
    expect(standings).toMatchObject([
      { build: 'giant', matchScore: 2.5 / 3, won: 2 / 3, timedOut: 1 / 3 },
      { build: 'wall', matchScore: 0.5, timedOut: 1 },
      { build: 'knight', matchScore: 1 / 3, lost: 1 / 3, drawn: 1 / 3 },
      { build: 'twin', matchScore: 1 / 3 },
    ]);
    const { build, encounter, set } = cells[2];
    expect((await simulate(content, { build, encounter, set, iterations: 2 })).outcomes.lost).toBe(1);
  });

  it('scores a lucky mirror as even, where the win rate is a quarter', async () => {
    const [{ metric, winRate }] = (await matrixOf(content, ['gambler'], { iterations: 4000 })).cells;
    expect(winRate).toBeCloseTo(0.25, 1);
    expect(Math.abs(metric.value - 0.5)).toBeLessThan(metric.ci95);
    expect(metric.ci95).toBeLessThan(0.02);
  });

  it("takes the terms of the pack's own duel", async () => {
    const short = packOf(DUELISTS, { encounters: { ring: ring({ duration: '2s' }) } });
    expect((await matrixOf(short, ['giant', 'twin'])).cells.map(outcomeOf)).toEqual(
      Array(4).fill('timedOut'),
    );
  });

  const UNEVEN = {
    affixes: { blessed: { modifiers: [{ stat: 'damage', more: '200%' }] } },
    encounters: { shrine: ring({ partyAffixes: ['blessed'] }) },
  };

  it('lets no advantage of one side into the standings', async () => {
    const pack = packOf(DUELISTS, UNEVEN);
    const { cells, standings } = await matrixOf(pack, ['knight', 'giant'], { encounters: ['shrine'] });
    expect(cells.map(outcomeOf)).toEqual(Array(4).fill('won'));
    expect(standings.map(({ matchScore }) => matchScore)).toEqual([0.5, 0.5]);
    expect(outcomeOf((await matrixOf(pack, ['knight'])).cells[0])).toBe('drawn');
  });

  it('fights a rival as another axis has made it, against a baseline with the same rival', async () => {
    const axes = [{ rivals: ['giant'] }, { path: 'builds.giant.stats.life', values: [200, 400] }];
    const { cells } = await matrixOf(content, ['knight'], { axes });
    expect(cells.map((cell) => [outcomeOf(cell), cell.vsBaseline.difference])).toEqual([
      ['won', 1],
      ['lost', 0],
    ]);
  });

  it('gives a chosen item to the build and not to its mirror, and a changed value to both', async () => {
    const pack = packOf(DUELISTS, {
      items: { axe: { slot: 'hand', modifiers: [{ stat: 'damage', more: '100%' }] } },
    });
    const axes = [
      { itemsIn: 'hand' },
      { rivals: ['knight'] },
      { path: 'builds.knight.stats.life', values: [100, 300] },
    ];
    const { cells } = await matrixOf(pack, ['knight'], { axes });
    expect(cells.map(outcomeOf)).toEqual(['drawn', 'won']);
    const { build, encounter, set } = cells[1];
    expect((await simulate(pack, { build, encounter, set, iterations: 2 })).outcomes.won).toBe(1);
  });

  it('refuses an encounter with no rival in it', async () => {
    const { message } = await refusalOf(matrixOf(content, FOUR, { encounters: ['yard'] }));
    expect(message).toMatch(/yard has no rival/);
  });

  it('is one command, which says when a side has an advantage', async () => {
    const pack = ['--content', folderWith({ 'pack.json': { ...DUELISTS, ...UNEVEN } }), '--no-cache'];
    const run = async (...args) =>
      (
        await quintain(
          'rivals',
          ...pack,
          '--build',
          'knight',
          '--build',
          'giant',
          '--iterations',
          50,
          '--threads',
          1,
          ...args,
        )
      ).stdout;
    const plain = await run();
    expect(plain).toMatch(/giant +100 \/ +0 \/ +0 +0 \/ +0 \/100\n/);
    expect(plain).not.toMatch(/advantage|party-died/);
    expect(await run('--encounter', 'shrine')).toMatch(/the row's side has an advantage/);
  });
});

it('calls it a buff when a loss becomes a draw, however soon that comes', async () => {
  const pack = packOf(
    DUELISTS,
    { encounters: { ring: ring() } },
    { builds: { twin: { stats: { life: 300 }, skills: [{ skill: 'poke' }] } } },
  );
  const set = { 'skills.poke.damage.physical': 150, 'builds.twin.stats.life': 200 };
  const request = { builds: ['twin'], encounters: ['ring'], metric: 'matchScore', set };
  const { changes } = await study('compare', request, { before: pack, after: pack });
  expect(changes).toMatchObject([{ before: 0, after: 0.5, verdict: 'buffed' }]);
});

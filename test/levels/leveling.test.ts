import { expect, it } from 'vitest';
import { folderWith, quintain, quintainJson } from '../cli/quintain';
import { LEVELING } from './pack';

const FLAGS = ['--encounter', 'yard', '--iterations', 2, '--threads', 1, '--no-cache'];
const leveling = (...args) => [
  'leveling',
  '--content',
  folderWith({ 'pack.json': LEVELING }),
  ...FLAGS,
  ...args,
];

it('gives DPS, time to kill, win rate and gear at each level from 1 to 60', async () => {
  const { json } = await quintainJson(...leveling());
  const curve = (build) =>
    json.cells
      .filter((cell) => cell.build === build)
      .map(({ values, dps, timeToKill, winRate, gear }) => [
        values.level,
        dps.mean,
        timeToKill?.mean,
        winRate,
        gear,
      ]);
  const levels = Array.from({ length: 60 }, (_, place) => place + 1);
  expect(curve('squire')).toEqual(
    levels.map((level) =>
      level < 20 ? [level, 10 * level, 8, 1, []] : [level, 20 * level, 4, 1, ['item:axe']],
    ),
  );
  // The veteran stays at level 3, and its 600 damage in all fells a post of level 7 at most.
  expect(curve('veteran').map(([, , , won]) => won)).toEqual(levels.map((level) => (level <= 7 ? 1 : 0)));
});

it('shows the levels on each side of new gear', async () => {
  const { stdout } = await quintain(...leveling('--build', 'squire'));
  expect(stdout).toMatch(/ 19 +190\.0 .* 8\.0s +100\.0%\n +20 +400\.0 .* 4\.0s +100\.0% +\+axe\n +30 /);
});

it('steps by round levels, and keeps both ends', async () => {
  const { stdout } = await quintain(...leveling('--build', 'squire', '--to', 25, '--step', 10, '--csv'));
  const [names, ...rows] = stdout
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const column = (name) => rows.map((row) => Number(row[names.indexOf(name)]));
  expect([column('level'), column('timeToKill')]).toEqual([
    [1, 10, 20, 25],
    [8, 8, 4, 4],
  ]);
});

import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith, quintain, quintainJson } from '../cli/quintain';

const GAMES = readdirSync('examples/games');

describe.each(GAMES)('the example game %s', (game) => {
  test('is written by init, is sound, and passes its suite', async () => {
    const folder = folderWith({});
    expect((await quintain('init', folder, '--example', game)).stdout).toContain(`the example game ${game}`);
    expect((await quintain('check', '--content', folder, '--strict')).status).toBe(0);
    const { json } = await quintainJson('regress', '--content', folder, '--suite', 'balance', '--no-cache');
    expect(json.verdict).toBe('pass');
  });
});

test('init names the example games when it is given another', async () => {
  const folder = folderWith({});
  const { status, stderr } = await quintain('init', folder, '--example', 'chess');
  expect(status).toBe(2);
  for (const game of GAMES) expect(stderr).toContain(game);
  expect(readdirSync(folder)).toEqual([]);
});

import { expect, test } from 'vitest';
import { COMMANDS } from '../../apps/cli/src/command-list';
import { forge, matchup } from './fixture';
import { launch, quintain, quintainJson } from './quintain';

test('with no arguments it lists every command', async () => {
  const { status, stdout } = await quintain();
  for (const { name } of COMMANDS) expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
  expect(status).toBe(0);
});

test('`help COMMAND` gives its options', async () => {
  expect((await quintain('help', 'simulate')).stdout).toContain('--no-provenance');
});

test('shared options may come before the command, or go unused', async () => {
  expect(JSON.parse((await quintain('--json', 'check', '--threads', 1)).stdout)).toEqual({ diagnostics: [] });
});

test.each([
  [['simulat'], 'Did you mean simulate?'],
  [['simulate', '--build', 'b'], '--encounter'],
  [['check', '--frobnicate'], '--frobnicate'],
  [['check', 'stray'], 'too many arguments'],
  [['check', '--server', 'localhost:3000'], 'http://'],
  [['check', '--set', 'no-value'], 'PATH=VALUE'],
  [['check', '--content', 'no/such/pack'], 'no/such/pack'],
  [['audit', '--threads', '0'], 'from 1 to'],
  [['audit', '--iterations', '1.5'], 'whole number'],
  [['audit', '--seed', ''], 'whole number'],
])('%j is bad input, with and without --json', async (args, cause) => {
  const [plain, json] = await Promise.all([quintain(...args), quintainJson(...args)]);
  expect(plain).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(plain.stderr).not.toMatch(/^\s+at /m);
  expect(json).toMatchObject({ status: 2, stderr: '' });
  expect(json.json.diagnostics).toMatchObject([
    { severity: 'error', message: expect.stringContaining(cause) },
  ]);
});

test("a pack's control characters are shown, not obeyed", async () => {
  const build = 'a\u001b[2J\u009b\u202e\nb';
  const content = forge({ 'more.json': { builds: { [build]: { extends: 'smith', [build]: 1 } } } });
  const args = ['simulate', ...matchup(build, content), '--iterations', 2];
  const runs = await Promise.all([
    quintain(...args),
    quintain('check', '--content', content),
    quintainJson(...args),
  ]);
  for (const { stdout } of runs) expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  expect(runs[0].stdout).toContain(String.raw`a\u001b[2J\u009b\u202e\u000ab against shift`);
  expect(runs[2].json.build).toBe(build);
});

test('a reader that leaves early is no failure', async () => {
  const { child, ended } = launch(['replay', ...matchup(), '--set', 'encounters.shift.duration=60min']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

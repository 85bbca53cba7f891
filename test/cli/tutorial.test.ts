import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from './quintain';

const BLOCKS = /([^]*?)```(\w+)\n([^]*?)```/g;
const PRELUDE = 'quintain() { "$NODE" "$QUINTAIN" "$@"; }\nnpx() { "$@"; }\n';

/** Of the README, only the kit is run. */
const pageOf = (guide) =>
  guide === 'README'
    ? /^## A kit[^]*?^## /m.exec(readFileSync('README.md', 'utf8'))![0]
    : readFileSync(`docs/${guide}.md`, 'utf8');

test.each([
  ['README', 'Buffed'],
  ['tutorial', 'passed'],
  ['pipeline', 'comet'],
  ['own-game-guide', 'Buffed'],
])('the %s runs as written, and prints what it shows', (guide, lastPrinted) => {
  const cwd = folderWith({});
  copyFileSync('examples/spells.xlsx', join(cwd, 'spells.xlsx'));
  const env = {
    ...process.env,
    NODE: process.execPath,
    QUINTAIN: resolve('dist/quintain.js'),
    HOME: cwd,
    XDG_CACHE_HOME: join(cwd, 'cache'),
  };
  const blocks = [...pageOf(guide).matchAll(BLOCKS)];
  let printed = '';
  for (const [, prose, language, text] of blocks) {
    if (language === 'sh') {
      const { status, stdout, stderr } = spawnSync('sh', ['-ec', PRELUDE + text], {
        cwd,
        env,
        encoding: 'utf8',
      });
      expect(status, text + stdout + stderr).toBe(Number(/# exits (\d)/.exec(text)?.[1] ?? 0));
      printed = stdout;
    } else if (language === 'text') {
      for (const line of text.split('\n')) expect(printed).toContain(line);
    } else {
      writeFileSync(join(cwd, /Save this as `(.+?)`/.exec(prose)![1]), text);
    }
  }
  expect(printed).toContain(lastPrinted);
});

// These figures pin the engine and the starter pack. After a change that is meant to move them, run `npm run golden`.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILDS, ENCOUNTERS, simulate } from './starter';

test('every starter build has its golden results', async () => {
  const rows = ['build,encounter,dps,duration,damageTaken,won,uses,hits,crits,ticks'];
  for (const build of BUILDS) {
    for (const encounter of ENCOUNTERS) {
      const { dps, duration, damageTaken, outcomes, counts } = await simulate(build, encounter);
      const { uses, hits, crits, ticks } = counts;
      const figures = [dps.mean, duration.mean, damageTaken.mean, outcomes.won, uses, hits, crits, ticks];
      rows.push([build, encounter, ...figures.map((figure) => Number(figure.toPrecision(9)))].join());
    }
  }
  await expect(`${rows.join('\n')}\n`).toMatchFileSnapshot('golden.csv');
});

test('the walkthrough shows what its commands print', async () => {
  const page = readFileSync('docs/walkthrough.md', 'utf8');
  const sessions = /^(```console\n\$ (.*)\n)[^]*?^```$/gm;
  expect(page.match(sessions)).not.toBeNull();
  const current = page.replaceAll(sessions, (_session, opening, command) => {
    const script = `set -o pipefail; quintain() { "$0" dist/quintain.js "$@"; }; ${command}`;
    return `${opening}${execFileSync('bash', ['-c', script, process.execPath], { encoding: 'utf8' })}\`\`\``;
  });
  await expect(current).toMatchFileSnapshot('../../docs/walkthrough.md');
});

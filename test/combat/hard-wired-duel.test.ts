// The benchmarks' ceiling is a second program for one fight, written from the rules. The two must agree.
import { loadCatalog, parsePack } from '@quintain/catalog';
import { Fight } from '@quintain/combat';
import { linkScenario, ScenarioCompiler } from '@quintain/compiler';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playDuels } from '../../scripts/bench/hard-wired-duel';

const FIGHTS = 2000;

test('the resolver and the hard-wired duel give the same DPS and the same count of events', () => {
  const catalog = loadCatalog(
    parsePack({ 'duel.yaml': readFileSync('scripts/bench/packs/duel.yaml', 'utf8') }),
  );
  const fight = new Fight(
    new ScenarioCompiler(linkScenario(catalog, { build: 'fencer', encounter: 'bout' }).scenario).facts,
  );
  let dps = 0;
  for (let iteration = 0; iteration < FIGHTS; iteration++) dps += fight.run(1, iteration).dps / FIGHTS;
  const { hits, misses, ticks } = fight.takeTotals().counts;
  const hardWired = playDuels(10 * FIGHTS);
  // About four standard errors each.
  expect(Math.abs(dps - hardWired.dps)).toBeLessThan(1.5);
  expect(Math.abs((hits + misses + ticks) / FIGHTS - hardWired.eventsPerFight)).toBeLessThan(3);
});

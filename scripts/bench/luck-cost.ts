// A process that prints the CPU seconds of some warm fights. `plain` first takes out the metering and fitting of luck.
import { readFileSync } from 'node:fs';
import { catalog, simulation, studies } from './engine';

const [way, content, build, encounter, fights] = process.argv.slice(2) as [
  string,
  string,
  string,
  string,
  string,
];
if (way === 'plain') {
  const { Fight } = await import('@quintain/combat');
  const { LuckMeter } = await import('../../libs/combat/src/luck-meters');
  const { Stream } = await import('../../libs/combat/src/random');
  LuckMeter.prototype.add = (): void => {};
  Stream.prototype.passes = function (chance: number): boolean {
    return this.next() < chance;
  };
  Object.defineProperty(Fight.prototype, 'luck', { value: [] });
}

const pack = catalog.parsePack({ 'pack.yaml': readFileSync(content, 'utf8') });
const matchup = studies.linkMatchup(catalog.loadCatalog(pack), build, encounter);

function cpuSecondsOf(to: number): number {
  const before = process.cpuUsage();
  simulation.fightRange({ ...matchup, seed: 1, detail: { kind: 'full' }, from: 0, to });
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

cpuSecondsOf(Number(fights));
console.log(cpuSecondsOf(Number(fights)));

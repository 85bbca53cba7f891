import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { count, seconds, type Bench, type Figure } from '../benchmark';
import { LARGE, largePack, type GeneratedPack } from '../large-pack';
import { quintain } from '../processes';

const ENTRIES = 500;
const RUNS = 2;
/** Enough to have fought, and too few to hide the cost of the pack. */
const FIGHTS = ['--iterations', 64];

type Arguments = readonly (string | number)[];

/** A pack in each of its layouts, with what the commands need beside it. */
interface Inputs {
  readonly yaml: string;
  readonly json: string;
  readonly folder: string;
  /** Every item, with a new name. */
  readonly sheet: string;
  readonly sweep: string;
}

const MATCHUP = ['--build', LARGE.build, '--encounter', LARGE.skirmish];
const KNOB = 'classes.class_0.stats.life';
const SOLVE = ['--knob', 'balance.critMultiplier', '--between', '100%,3000%', '--target', 'dps=700'];

/** Each does the same fights at every size, so only the pack grows. */
const COMMANDS: Readonly<Record<string, (inputs: Inputs) => Arguments>> = {
  '`check` of one YAML file': ({ yaml }) => ['check', '--content', yaml],
  '`check` of one JSON file': ({ json }) => ['check', '--content', json],
  '`check` of a file for each entry': ({ folder }) => ['check', '--content', folder],
  '`export` of the builds': ({ yaml }) => ['export', 'builds', '--content', yaml],
  '`import` that edits every item': ({ yaml, sheet }) => ['import', sheet, '--content', yaml, '--dry-run'],
  '`explain` of a party': ({ yaml }) => ['explain', '--content', yaml, '--build', LARGE.party],
  '`replay`': ({ yaml }) => ['replay', '--content', yaml, ...MATCHUP],
  '`simulate`': ({ yaml }) => ['simulate', '--content', yaml, ...MATCHUP, ...FIGHTS],
  '`sweep`': ({ yaml, sweep }) => ['sweep', sweep, '--content', yaml, ...FIGHTS, '--no-cache'],
  '`compare`': ({ yaml, json }) => [
    'compare',
    '--before',
    yaml,
    '--after',
    json,
    '--set',
    `${KNOB}=900`,
    ...MATCHUP,
    ...FIGHTS,
    '--no-cache',
  ],
  '`solve`': ({ yaml }) => ['solve', '--content', yaml, ...MATCHUP, ...SOLVE, ...FIGHTS, '--no-cache'],
  '`regress`': ({ yaml, json }) => [
    'regress',
    '--content',
    yaml,
    '--baseline',
    json,
    '--suite',
    'smoke',
    '--no-cache',
  ],
};

const STARTER_MATCHUP = ['--build', 'cleaver', '--encounter', 'training_post'];
const ON_STARTER: readonly Arguments[] = [
  ['check'],
  ['export', 'builds'],
  ['explain', '--build', 'cleaver'],
  ['replay', ...STARTER_MATCHUP],
  ['simulate', ...STARTER_MATCHUP, ...FIGHTS],
];

function written(folder: string, name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function yamlOf(pack: GeneratedPack): string {
  return dump(pack, { flowLevel: 4, noRefs: true });
}

function inputsOf(bench: Bench, entries: number): Inputs {
  const generated = largePack(entries);
  const assert = [{ metric: 'dps', atLeast: 10 }];
  // The suite takes the last party's place, since a folder of 5,000 files is at the limit.
  const pack: GeneratedPack = {
    ...generated,
    parties: Object.fromEntries(Object.entries(generated.parties!).slice(0, Math.max(1, entries / 50 - 1))),
    suites: { smoke: { builds: [LARGE.build], encounters: [LARGE.skirmish], assert } },
  };
  const folder = bench.folder();
  for (const [section, byId] of Object.entries(pack)) {
    mkdirSync(join(folder, section));
    for (const [id, entry] of Object.entries(byId))
      written(join(folder, section), `${id}.yaml`, yamlOf({ [section]: { [id]: entry } }));
  }
  const rows = Object.keys(pack.items!).map((id) => `${id},Renamed ${id}\n`);
  const axes = [{ path: KNOB, values: [1000, 1500, 2000] }];
  return {
    yaml: written(bench.folder(), 'pack.yaml', yamlOf(pack)),
    json: bench.file(pack),
    folder,
    sheet: written(bench.folder(), 'items.csv', `id,name\n${rows.join('')}`),
    sweep: bench.file({ builds: [LARGE.build], encounters: [LARGE.skirmish], axes }),
  };
}

async function fastest(args: Arguments): Promise<number> {
  let least = Infinity;
  for (let run = 0; run < RUNS; run++) least = Math.min(least, (await quintain(...args)).wallSeconds);
  return least;
}

async function tenfold(what: string, entries: number, small: Arguments, large: Arguments): Promise<Figure> {
  const [before, after] = [await fastest(small), await fastest(large)];
  return {
    what: `${what}, ${count(10 * entries)} entries over ${count(entries)}`,
    value: after / before,
    unit: 'times',
    atMost: 12,
    from: `${seconds(after)} and ${seconds(before)}`,
  };
}

export async function* measure(bench: Bench): AsyncIterable<Figure> {
  const floor = await fastest(['schema']);
  for (const args of ON_STARTER) {
    const time = await fastest(args);
    yield {
      what: `\`${args[0]}\` of the starter pack, over \`schema\`, which reads none`,
      value: time / floor,
      unit: 'times',
      from: `${seconds(time)} and ${seconds(floor)}`,
    };
  }

  // A folder can hold no more, so a larger scale changes nothing.
  const entries = 50 * Math.min(ENTRIES / 50, bench.scaled(ENTRIES / 50));
  const [small, large] = [inputsOf(bench, entries), inputsOf(bench, 10 * entries)];
  for (const [what, argumentsFor] of Object.entries(COMMANDS))
    yield await tenfold(what, entries, argumentsFor(small), argumentsFor(large));

  // At those sizes start-up is much of the time, and could hide work that grows too fast.
  const huge = written(bench.folder(), 'pack.yaml', yamlOf(largePack(100 * entries)));
  yield await tenfold(
    '`check`',
    10 * entries,
    ['check', '--content', large.yaml],
    ['check', '--content', huge],
  );
}

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Argument, InvalidArgumentError, program } from 'commander';
import { count, type Bench, type Benchmark, type Figure } from './benchmark';

const BENCHMARKS = new URL('benchmarks/', import.meta.url);
const NAMES = readdirSync(BENCHMARKS).map((file) => basename(file, '.ts'));

const FORMATS = {
  times: (value: number) => `${value.toFixed(2)}x`,
  share: (value: number) => `${(100 * value).toFixed(1)}%`,
  count,
};

function meetsGoal({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}

function describe(figure: Figure): string {
  const { what, value, unit, atMost, atLeast, from } = figure;
  const format = FORMATS[unit];
  const limit = atMost ?? atLeast;
  const goal =
    limit === undefined
      ? ''
      : `  ${meetsGoal(figure) ? 'met' : 'MISSED'}: ${atMost === undefined ? 'at least' : 'at most'} ${format(limit)}`;
  return `  ${what.padEnd(62)}${format(value).padStart(9)}${goal}\n    ${from}`;
}

function parseScale(text: string): number {
  if (Number(text) > 0 && Number(text) <= 100) return Number(text);
  throw new InvalidArgumentError('Give a number above 0, up to 100.');
}

async function run(names: readonly string[], { scale }: { scale: number }): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'quintain-bench-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const folder = (): string => mkdtempSync(join(scratch, 'run-'));
  const bench: Bench = {
    scaled: (full) => Math.max(1, Math.round(full * scale)),
    folder,
    file: (value) => {
      const path = join(folder(), 'input.json');
      writeFileSync(path, JSON.stringify(value));
      return path;
    },
  };

  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  if (scale !== 1) console.log(`At scale ${scale}. The goals are for scale 1.`);
  for (const name of names.length > 0 ? names : NAMES) {
    console.log(`\n${name}`);
    const { measure } = (await import(new URL(`${name}.ts`, BENCHMARKS).href)) as { measure: Benchmark };
    for await (const figure of measure(bench)) {
      console.log(describe(figure));
      if (!meetsGoal(figure)) process.exitCode = 1;
    }
  }
}

await program
  .name('npm run bench --')
  .description('Measures the built command. Exits 1 if a goal is missed.')
  .addArgument(new Argument('[name...]', 'the benchmarks to run; all if none').choices(NAMES))
  .option('--scale <factor>', 'multiply the amount of work, as in 0.1 for a quick look', parseScale, 1)
  .action(run)
  .parseAsync();

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { count, megabytes, seconds, type Bench, type Figure } from '../benchmark';
import { quintain, type Usage } from '../processes';

const ROWS = 2_000;

function packOf(rows: number, damage: number): string {
  const skill = (index: number): string =>
    `  s${index}: { name: Skill ${index}, form: strike, time: ${500 + index}ms, critChance: 5%, damage: { fire: [${damage}, ${900 + index}] } }\n`;
  return `skills:\n${Array.from({ length: rows }, (_, index) => skill(index)).join('')}`;
}

/** Every row changes, into the sheet and out of it. */
async function roundTrip(folder: string, rows: number, format: string): Promise<Record<string, Usage>> {
  const [old, tuned, sheet] = ['old.yaml', 'tuned.yaml', `skills.${format}`].map((name) =>
    join(folder, name),
  ) as [string, string, string];
  writeFileSync(old, packOf(rows, 10));
  writeFileSync(tuned, packOf(rows, 20));
  return {
    Export: await quintain('export', 'skills', '--content', old, '--out', sheet),
    Update: await quintain('export', 'skills', '--content', tuned, '--out', sheet),
    Import: await quintain('import', sheet, '--content', old),
  };
}

export async function* measure({ scaled, folder }: Bench): AsyncIterable<Figure> {
  const rows = scaled(ROWS);
  for (const format of ['csv', 'xlsx']) {
    const [small, large] = [
      await roundTrip(folder(), rows, format),
      await roundTrip(folder(), 10 * rows, format),
    ];
    for (const [step, { cpuSeconds, peakMegabytes }] of Object.entries(large)) {
      const usual = small[step]!.cpuSeconds;
      const from = `${seconds(usual)} of CPU for ${count(rows)} rows; then ${seconds(cpuSeconds)} and ${megabytes(peakMegabytes)}`;
      yield {
        what: `${step} of ten times the rows, as ${format}`,
        value: cpuSeconds / usual,
        unit: 'times',
        atMost: 10,
        from,
      };
    }
  }
}

import type { FoundBuild, OptimizeRequest, OptimizeResult, Usage } from '@quintain/contracts';
import { append } from '@quintain/model';
import { buildInParty, buildLines, counted, margin, percent, roughCount, signed } from '@quintain/wording';
import { bar } from '../terminal/charts';
import { left, right, section, table } from '../terminal/table';
import { styled, type Line } from '../terminal/text';
import { footer, metricFormat, metricName, title, warningLines, warningMark } from './common';

type Measured = OptimizeResult['start'];

const MOST_OPTIONAL = 20;
const WRAP_COLUMNS = 90;

function wrapped(names: readonly string[]): string[] {
  const lines: string[] = [];
  for (const name of names) {
    const fits = lines.length > 0 && lines.at(-1)!.length + name.length < WRAP_COLUMNS;
    lines.push(fits ? `${lines.pop()} ${name}` : name);
  }
  return lines;
}

/** Items, passives and each skill's supports stand apart, by their ids alone. */
function grouped(sources: readonly string[]): Line[] {
  const groups = new Map<string, string[]>();
  for (const source of sources) {
    const [, kind, skill, id] = /^(\w+):(?:(?<=support:)([^/]*)\/)?(.*)$/s.exec(source)!;
    append(groups, skill === undefined ? `${kind}s` : `on ${skill}`, id!);
  }
  const rows = [...groups].flatMap(([label, ids]) =>
    wrapped(ids).map((text, line) => ({ label: line === 0 ? label : '', text })),
  );
  return table(rows, [left('', ({ label }) => styled('dim', label)), left('', ({ text }) => text)]);
}

function troubleOf({ encounters }: Measured): string {
  const deaths = Math.max(...encounters.map(({ deathRate }) => deathRate));
  const missed = new Set(
    encounters.flatMap(({ requirements }) =>
      requirements.flatMap(({ name, met }) => (met ? [] : `misses ${name}`)),
    ),
  );
  return [...(deaths > 0 ? [`dies in ${percent(deaths)}`] : []), ...missed].join(', ');
}

function ranking({ build, start, best }: OptimizeResult): Line[] {
  const format = metricFormat(start.metric.name);
  const rows: (Measured & Partial<FoundBuild> & { label: string })[] = [
    ...best.map((found, index) => ({ ...found, label: `${index + 1}.` })),
    { ...start, label: build },
  ];
  return table(rows, [
    left('', ({ label }) => label),
    right(metricName(start.metric.name), ({ metric: { value } }) =>
      value === null ? 'none' : format(value),
    ),
    left('', ({ metric: { ci95 } }) => (ci95 === null ? '' : styled('dim', margin(ci95, format)))),
    right(`vs ${build}`, ({ vsStart }) =>
      typeof vsStart?.share === 'number' ? signed(vsStart.share, percent) : '',
    ),
    right('changes', ({ changes }) => String(changes?.length ?? '')),
    left('', (row) => styled('yellow', troubleOf(row))),
    left('', ({ diagnostics = [] }) => warningMark({ diagnostics })),
  ]);
}

function usageLines({ usage, nearBest }: OptimizeResult, near: string): Line[] {
  const of = (verdict: Usage['verdict']): Usage[] => usage.filter((row) => row.verdict === verdict);
  const names = (verdict: Usage['verdict']): Line[] => grouped(of(verdict).map(({ source }) => source));
  const optional = of('optional');
  const rows = table(optional.slice(0, MOST_OPTIONAL), [
    left('', ({ source }) => source),
    right('', ({ share }) => percent(share)),
    left('', ({ share }) => bar(share)),
  ]);
  const more =
    optional.length > MOST_OPTIONAL
      ? [styled('dim', `  ...and ${optional.length - MOST_OPTIONAL} more, which --json lists.`)]
      : [];
  return [
    ...section(
      'Mandatory',
      names('mandatory'),
      `in each of ${counted(nearBest, 'build')} found within ${near} of the best`,
    ),
    ...section('Optional', [...rows, ...more], `in some of those builds`),
    ...section('Dead', names('dead'), 'helps none of them'),
  ];
}

export function optimizeReport(result: OptimizeResult, { near }: OptimizeRequest): Line[] {
  const { build, encounters, best, candidates, magnitude, iterations, seed } = result;
  const unmet = styled('yellow', 'No build that was found meets the requirements. These come closest.');
  return [
    title(
      `The best builds from ${buildInParty(result)} against ${encounters.join(', ')}`,
      `${counted(candidates, 'build')} fought of about ${roughCount(magnitude)}`,
    ),
    ...(result.status === 'unmet' ? ['', unmet] : []),
    ...section('Measured afresh', ranking(result), `${counted(iterations, 'fight')} each, seed ${seed}`),
    ...best.flatMap((found, index) => {
      const tuning = found.changes.filter(({ kind }) => kind === 'order' || kind === 'condition');
      const lines = buildLines(`${build}_${index + 1}`, found.build).map((line) => `  ${line}`);
      const note =
        found.changes.length === 0 ? 'the build as it is' : tuning.map(({ message }) => message).join('; ');
      return section(`Build ${index + 1}`, lines, note);
    }),
    ...usageLines(result, near),
    ...warningLines(result.warnings),
    ...footer(result),
  ];
}

import type { Distribution, SimulationResult } from '@quintain/contracts';
import { DISTRIBUTED_SERIES, metricTitle, metricUnit } from '@quintain/model';
import { counted, figure, fixed, margin, percent, seconds, signed, whole } from '@quintain/wording';
import { quote } from 'shlex';
import type { PackOptions, ServerOptions } from '../options';
import { bar, columnChart } from '../terminal/charts';
import { left, right, section, table, type Column } from '../terminal/table';
import { styled, type Line } from '../terminal/text';
import { followUp, footer, metricFormat, metricName, title, warningLines } from './common';
import { defenseSections, gainSections, memberColumn } from './party';

const HISTOGRAM_WIDTH = 40;
const TIMELINE_WIDTH = 60;
const TIMELINE_HEIGHT = 3;

export function simulationReport(result: SimulationResult, options: PackOptions & ServerOptions): Line[] {
  const { build, encounter, iterations, seed, dps } = result;
  return [
    title(
      `${build} against ${encounter}${options.level ? ` at level ${options.level}` : ''}`,
      counted(iterations, 'fight'),
      `seed ${seed}`,
    ),
    '',
    [
      '  ',
      styled('bold', `${figure(dps.mean)} DPS`),
      ` ${margin(dps.ci95)}`,
      styled('dim', ' (95% interval)'),
    ],
    ['  ', outcomes(result)],
    ...section('From fight to fight', spreads(result)),
    ...section('Fights by DPS', histogram(dps)),
    ...section('What dealt the damage', breakdown(result)),
    ...section('What earned it', provenance(result), 'Shapley shares, which sum to the DPS'),
    ...metricProvenance(result),
    ...section('Targets', targets(result)),
    ...section('DPS through the fight', timeline(result)),
    ...defenseSections(result),
    ...section('Statuses', uptimes(result)),
    ...section('Resources', resources(result)),
    ...gainSections(result),
    ...section('In a mean fight', [['  ', counts(result)]]),
    ...section('Worth replaying', replays(result, options)),
    ...warningLines(result.warnings),
    ...footer(result),
  ];
}

/** The command is given whole, since one that lacks the seed or an override replays another fight. */
function replays(
  { build, encounter, seed, samples }: SimulationResult,
  options: PackOptions & ServerOptions,
): Line[] {
  const fight = [
    '--build',
    build,
    '--encounter',
    encounter,
    '--seed',
    `${seed}`,
    '--iteration',
    `${samples.median}`,
  ];
  const overrides = (options.set ?? []).flatMap((override) => ['--set', override]);
  const level = options.level === undefined ? [] : ['--level', `${options.level}`];
  const command = ['quintain', 'replay', ...fight, ...level, ...overrides].map(quote).join(' ');
  return [
    `  worst ${samples.min}, median ${samples.median}, best ${samples.max}`,
    ['  ', followUp(command, options)],
  ];
}

function outcomes({ outcomes: { won, lost, drawn = 0, timedOut } }: SimulationResult): string {
  const shares = Object.entries({ won, lost, drawn, 'ran to the time limit': timedOut }).filter(
    ([, share]) => share > 0,
  );
  return shares.map(([outcome, share]) => `${percent(share)} ${outcome}`).join(', ');
}

function counts(result: SimulationResult): string {
  const made = Object.entries(result.counts).filter(([, count]) => count > 0);
  return made.map(([name, count]) => `${figure(count)} ${name}`).join(', ');
}

const UNIT_NOTES = { '': '/s', s: ' (s)', '%': '' };

/** A row that would only say that nothing happened, or repeat another, is left out. */
function spreads(result: SimulationResult): Line[] {
  const rows = DISTRIBUTED_SERIES.flatMap((series) => {
    const [of, unit] = [result[series], metricUnit({ series })];
    if (!of || (series !== 'dps' && (unit === '%' ? of.min === 1 : of.max === 0))) return [];
    if (series === 'memberSurvival' && of.mean === result.survival?.mean) return [];
    const name = series === 'dps' ? 'DPS' : metricTitle({ series }) + UNIT_NOTES[unit];
    return { name, of, format: unit === '%' ? percent : figure };
  });
  return table(rows, [
    left('', ({ name }) => name),
    right('mean', ({ of, format }) => format(of.mean)),
    right('stdev', ({ of, format }) => format(of.stdev)),
    right('min', ({ of, format }) => format(of.min)),
    right('p5', ({ of, format }) => format(of.percentiles.p5)),
    right('median', ({ of, format }) => format(of.percentiles.p50)),
    right('p95', ({ of, format }) => format(of.percentiles.p95)),
    right('max', ({ of, format }) => format(of.max)),
  ]);
}

function histogram({ histogram: bins }: Distribution): Line[] {
  if (bins.length < 2) return [];
  const tallest = Math.max(...bins.map(({ count }) => count));
  return table(bins, [
    right('', ({ from }) => figure(from)),
    right('', ({ to }) => styled('dim', `to ${figure(to)}`)),
    right('', ({ count }) => whole(count)),
    left('', ({ count }) => bar(count / tallest, HISTOGRAM_WIDTH)),
  ]);
}

function shareColumns<Row extends { dps: number }>({ dps: { mean } }: SimulationResult): Column<Row>[] {
  return [
    right('DPS', ({ dps }) => figure(dps)),
    right('share', ({ dps }) => (mean > 0 ? percent(dps / mean) : '')),
    left('', ({ dps }) => bar(dps / mean)),
  ];
}

function highestFirst<Row extends { dps: number }>(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => b.dps - a.dps);
}

function breakdown(result: SimulationResult): Line[] {
  return table(highestFirst(result.breakdown), [
    memberColumn(result),
    left('skill', ({ skill }) => skill),
    left('part', ({ part }) => part),
    ...shareColumns(result),
    left('type', ({ byType, dps }) => {
      const types = Object.entries(byType).filter(([, amount]) => amount > 0);
      return types
        .map(([type, amount]) => (types.length > 1 ? `${whole((100 * amount) / dps)}% ${type}` : type))
        .join(', ');
    }),
  ]);
}

function provenance(result: SimulationResult): Line[] {
  return table(highestFirst(result.provenance), [
    left('source', ({ source }) => source),
    ...shareColumns(result),
    right('±', ({ ci95 }) => fixed(ci95, 2)),
    right('lost if removed', ({ lossOnRemoval }) => (lossOnRemoval === null ? '' : figure(lossOnRemoval))),
    right('±', ({ lossCi95 }) => (lossCi95 === null ? '' : fixed(lossCi95, 2))),
  ]);
}

function metricProvenance({ metricProvenance: earned }: SimulationResult): Line[] {
  if (!earned) return [];
  const [name, format] = [metricName(earned.metric), metricFormat(earned.metric)];
  const shown = (value: number | null): string => (value === null ? '' : format(value));
  const rows = table(earned.shares, [
    left('source', ({ source }) => source),
    right(name, ({ value }) => format(value)),
    right('±', ({ ci95 }) => format(ci95)),
    right('change if removed', ({ lossOnRemoval }) =>
      lossOnRemoval === null ? '' : signed(-lossOnRemoval, format),
    ),
    right('±', ({ lossCi95 }) => shown(lossCi95)),
  ]);
  return section(`What earned its ${name}`, rows, `Shapley shares, which sum to ${format(earned.total)}`);
}

function targets(result: SimulationResult): Line[] {
  return table(highestFirst(result.byTarget), [
    left('monster', ({ monster }) => monster),
    ...shareColumns(result),
    right('kills', ({ kills }) => (kills > 0 ? figure(kills) : '')),
  ]);
}

function timeline({ timeline: slices }: SimulationResult): Line[] {
  const rates = slices.map(({ dps }) => dps);
  const peak = Math.max(0, ...rates);
  if (slices.length < 2 || peak === 0) return [];
  const width = Math.max(1, Math.floor(TIMELINE_WIDTH / slices.length));
  const axis =
    '0s'.padEnd(width * slices.length - seconds(slices.at(-1)?.to ?? 0).length) +
    seconds(slices.at(-1)?.to ?? 0);
  const rows = [...columnChart(rates, width, TIMELINE_HEIGHT), styled('dim', axis)];
  const scale = new Map([
    [0, figure(peak)],
    [TIMELINE_HEIGHT - 1, '0'],
  ]);
  return table(
    [...rows.entries()],
    [right('', ([row]) => styled('dim', scale.get(row) ?? '')), left('', ([, line]) => line)],
  );
}

function uptimes(result: SimulationResult): Line[] {
  return table(result.uptimes, [
    left('status', ({ status }) => status),
    left('on', ({ holder }) => holder),
    right('uptime', ({ uptime }) => percent(uptime)),
    left('', ({ uptime }) => bar(uptime)),
    right('stacks', ({ meanStacks }) => (meanStacks > 1.005 ? figure(meanStacks) : '')),
  ]);
}

function resources(result: SimulationResult): Line[] {
  return table(result.resources, [
    memberColumn(result),
    left('resource', ({ resource }) => resource),
    right('spent', ({ spent }) => figure(spent)),
    right(
      'waiting for it',
      ({ starved, starvedSeconds }) => `${seconds(starvedSeconds)} (${percent(starved)})`,
    ),
  ]);
}

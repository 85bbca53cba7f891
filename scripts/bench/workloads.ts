import { fileURLToPath } from 'node:url';
import type { SimulationResult, SweepResult } from '@quintain/contracts';
import { quintain, type Usage } from './processes';

export interface Workload {
  readonly content: string;
  readonly build: string;
  readonly encounter: string;
}

function workload(pack: string, build: string, encounter: string): Workload {
  return { content: fileURLToPath(new URL(`packs/${pack}.yaml`, import.meta.url)), build, encounter };
}

export function starter(build: string, encounter: string): Workload {
  return { content: fileURLToPath(new URL('../../content', import.meta.url)), build, encounter };
}

export const DUEL = workload('duel', 'fencer', 'bout');
export const SHORT_DUEL = { ...DUEL, encounter: 'short_bout' };
export const AREA = workload('area', 'harvester', 'field');
export const PROJECTILE = workload('projectile', 'ranger', 'ambush');
export const RAID = workload('raid', 'company', 'throne');

export type Simulated = Usage & { answer: SimulationResult };
export type Swept = Usage & { answer: SweepResult };

export function simulate(
  { content, build, encounter }: Workload,
  ...more: (string | number)[]
): Promise<Simulated> {
  return quintain('simulate', '--content', content, '--build', build, '--encounter', encounter, ...more);
}

/** A simulation without provenance. */
export function fight(work: Workload, iterations: number, ...more: (string | number)[]): Promise<Simulated> {
  return simulate(work, '--iterations', iterations, '--no-provenance', ...more);
}

/** The CPU time of one fight on a warm thread. A short run is taken from a long one, to leave out start-up. */
export async function warmCost(
  work: Workload,
  iterations: number,
  { warmUp = Math.ceil(iterations / 4), provenance = false } = {},
): Promise<{ secondsPerFight: number; answer: SimulationResult }> {
  const options = ['--threads', 1, ...(provenance ? [] : ['--no-provenance'])];
  const short = await simulate(work, '--iterations', warmUp, ...options);
  const long = await simulate(work, '--iterations', warmUp + iterations, ...options);
  const fights = long.answer.timing.fights - short.answer.timing.fights;
  return { secondsPerFight: (long.cpuSeconds - short.cpuSeconds) / fights, answer: long.answer };
}

const longDuels = new Map<number, Promise<Simulated>>();

/** The command on all cores. Several benchmarks are ratios to this, so a run measures it once. */
export function longDuel(scaled: (count: number) => number): Promise<Simulated> {
  const iterations = scaled(200_000);
  const run = longDuels.get(iterations) ?? fight(DUEL, iterations);
  longDuels.set(iterations, run);
  return run;
}

/** A sweep of the duel with about this many cells: ten strengths of a support, crossed with those of an item. */
export function duelSweep({ build, encounter }: Workload, cells: number, iterations: number): object {
  const spread = (length: number, from: number, to: number): string[] =>
    Array.from({ length }, (_, step) => `${(from + ((to - from) * step) / length).toFixed(2)}%`);
  const axes = [
    { path: 'supports.full_extension.modifiers.0.more', values: spread(10, 10, 60) },
    { path: 'items.bell_guard.modifiers.0.increased', values: spread(Math.ceil(cells / 10), 10, 110) },
  ];
  return { builds: [build], encounters: [encounter], axes, iterations };
}

export function sweepDuel(file: string, ...more: string[]): Promise<Swept> {
  return quintain('sweep', file, '--content', DUEL.content, ...more);
}

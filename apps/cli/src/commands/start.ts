import { join } from 'node:path';
import { DEFAULT_REF, parseRequest, simulationRequestSchema } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { STARTER_PACK } from '@quintain/runtime';
import type { Command } from 'commander';
import { RemoteEngine } from '../engines/remote';
import { messageOf } from '../exit';
import type { OutputOptions } from '../options';
import { simulationReport } from '../reports/simulation';
import { sweepReport } from '../reports/sweep';
import { runUntilSignal, withServeOptions } from '../service/run-service';
import { startService, type ServiceOptions } from '../service/start-service';
import { SweepFile } from '../sweep-file';
import { printAnswer, printLines, printNotice } from '../terminal/output';
import { styled } from '../terminal/text';

const FIRST_SIMULATION = { build: 'cleaver', encounter: 'training_post' };
const FIRST_SWEEP = join(STARTER_PACK, '..', 'examples', 'supports.yaml');

export function define(command: Command): void {
  withServeOptions(command).action(start);
}

async function start(options: ServiceOptions & OutputOptions): Promise<void> {
  printNotice(['Starting the service...']);
  const service = await startService(options);
  const { url } = service;
  // A first look is a courtesy: the service stays up for someone who has edited the starter pack past it.
  await firstLook(url, options).catch((error: unknown) => {
    const cause =
      error instanceof Refusal ? `the ref ${DEFAULT_REF} refuses it. ${error.message}` : messageOf(error);
    printNotice(['', [styled('yellow', 'Skipped a sample'), ': ', cause]]);
  });
  const stopped = runUntilSignal(service);
  printAnswer(options, { url, pid: process.pid }, () => [
    '',
    [
      styled('green', 'Quintain is running'),
      ' at ',
      styled('bold', url),
      `. The API is described at ${url}/docs`,
    ],
    'Press Ctrl-C to stop it.',
  ]);
  await stopped;
}

async function firstLook(url: string, { json }: OutputOptions): Promise<void> {
  const server = new URL(url);
  const engine = new RemoteEngine(server, process.env.QUINTAIN_API_KEY);
  const simulation = await engine.run('simulation', parseRequest(simulationRequestSchema, FIRST_SIMULATION), {
    content: DEFAULT_REF,
  });
  if (!json) printLines(['', ...simulationReport(simulation, { content: DEFAULT_REF, server })]);
  const sweep = await engine.sweep(new SweepFile(FIRST_SWEEP).request(), DEFAULT_REF);
  if (!json) printLines(['', ...sweepReport(sweep, false)]);
}

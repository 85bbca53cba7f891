import { diffCatalogs, loadCatalog, parsePack, type PackChange } from '@quintain/catalog';
import { explain } from '@quintain/compiler';
import type { ExplainRequest, Explanation } from '@quintain/contracts';
import { Refusal, type Diagnostic } from '@quintain/model';
import type { PackFiles } from '@quintain/store';
import {
  checkStudy,
  estimateCost,
  pairSimulations,
  sweepLayout,
  estimateSweep,
  replay,
} from '@quintain/studies';
import { EDITING_TASKS } from '../editing/editing-tasks';
import { readSuites } from '../suites/read-suites';
import { findNumbers, outline } from '../browsing/outline';
import { checkPack, readUpload } from './read-upload';

function diff(before: PackFiles, after: PackFiles): PackChange[] {
  return diffCatalogs(loadCatalog(parsePack(before)), loadCatalog(parsePack(after)));
}

function explainBuild(request: ExplainRequest, files: PackFiles): Explanation {
  return explain(request, loadCatalog(parsePack(files)));
}

/** Everything that the API does with a pack. Arguments and answers are plain data. */
const TASKS = {
  estimateCost,
  findNumbers,
  outline,
  pairSimulations,
  sweepLayout,
  ...EDITING_TASKS,
  checkPack,
  checkStudy,
  diff,
  estimateSweep,
  explainBuild,
  readSuites,
  readUpload,
  replay,
};
export type PackTasks = typeof TASKS;

export interface PackTask {
  readonly name: keyof PackTasks;
  readonly args: readonly unknown[];
}

/** An error loses its class and its fields between threads, so a refusal travels as data. */
export type PackAnswer = { value: unknown } | { refused: readonly Diagnostic[] };

export default async function runTask({ name, args }: PackTask): Promise<PackAnswer> {
  try {
    return { value: await Reflect.apply(TASKS[name], undefined, args) };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.diagnostics };
    throw error;
  }
}

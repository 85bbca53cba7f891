import { serveTasks } from '@quintain/runtime';
import {
  checkStudy,
  estimateCost,
  estimateSweep,
  findFight,
  pairSimulations,
  replay,
  sweepLayout,
} from '@quintain/studies';
import * as browsing from '../browsing/browsing.tasks';
import * as content from '../content/content.tasks';
import * as merging from '../content/merging.tasks';
import * as editing from '../editing/editing.tasks';
import * as sheets from '../sheets/sheets.tasks';
import * as suites from '../suites/suites.tasks';
import * as reports from '../work/reports.tasks';

const studies = { checkStudy, estimateCost, estimateSweep, findFight, pairSimulations, replay, sweepLayout };

/** Everything that the API does with a pack: each function that a feature's `*.tasks.ts` exports. */
const TASKS = {
  ...browsing,
  ...content,
  ...editing,
  ...merging,
  ...reports,
  ...sheets,
  ...studies,
  ...suites,
};
export type PackTasks = typeof TASKS;

export default serveTasks(TASKS);

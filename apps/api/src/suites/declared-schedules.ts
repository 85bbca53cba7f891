import { hash } from 'node:crypto';
import { settleCron } from '@quintain/catalog';
import { DEFAULT_REF } from '@quintain/contracts';
import { hasErrors } from '@quintain/model';
import { storable, type StoredSchedule } from '@quintain/store';
import { CronExpressionParser } from 'cron-parser';
import type { PackSuites } from './suites.tasks';

type Declared = Omit<StoredSchedule, 'dueAt'>;

/** The cron line that it keeps to, which is the same in every process and at every start. */
export function patternOf({ id, cron }: Declared): string {
  return settleCron(cron, id);
}

export function nextFiring(schedule: Declared, after: Date): Date {
  return CronExpressionParser.parse(patternOf(schedule), { currentDate: after, tz: schedule.timezone })
    .next()
    .toDate();
}

/** A ref's own pack schedules it. The main pack may also schedule other refs, where their own packs do not. */
export function declaredIn(packs: ReadonlyMap<string, PackSuites>): Map<string, Declared> {
  const declared = new Map<string, Declared>();
  for (const [source, { suites }] of packs) {
    for (const { id: name, schedule } of suites) {
      if (!schedule || (schedule.ref !== source && source !== DEFAULT_REF)) continue;
      const [suite, ref] = [storable(name), storable(schedule.ref)];
      const id = hash('sha256', JSON.stringify([ref, suite])).slice(0, 32);
      if (ref === source || !declared.has(id)) declared.set(id, { ...schedule, id, suite, ref, source });
    }
  }
  return declared;
}

/** A broken pack must not end a schedule, or nobody would hear that it is broken. */
export function isOnlyBroken({ source, suite }: Declared, packs: ReadonlyMap<string, PackSuites>): boolean {
  const pack = packs.get(source);
  const summary = pack?.suites.find(({ id }) => id === suite);
  return summary ? summary.schedule === null && hasErrors(summary.diagnostics) : pack?.unreadable === true;
}

// Against a rival, an effect waits only if the other side's landings of that instant could feel it. To tell, each
// effect is taken to shape one thing: the landings of whoever gets it, or else what lands on them.
import { CONDITIONS, type Deed } from '@quintain/mechanics';
import { eventKind, eventsOf, isFormula, mentionsIn, type On, type Scenario } from '@quintain/model';
import type { Definitions } from './definitions';
import type { Row } from './rows';

/** Whether it is a reaction to an enemy's hit, and so runs in the enemy's landing. */
function isAnswer({ on }: { on?: On }): boolean {
  return on !== undefined && eventsOf(on).every((name) => eventKind(name).of === 'actor');
}

function gather(held: unknown, names: Set<string>, isInAnswer: boolean): void {
  if (typeof held !== 'object' || held === null) return;
  const note = (id: string | undefined, ofTarget: boolean): void => {
    if (id !== undefined && ofTarget === isInAnswer) names.add(id);
  };
  if (isFormula(held)) {
    for (const read of mentionsIn(held)) if (read.kind === 'name') note(read.id, read.of === 'target');
    return;
  }
  for (const [key, value] of Object.entries(held)) {
    if (key === 'behaviors' && Array.isArray(value)) {
      for (const behavior of value) gather(behavior, names, isAnswer(behavior));
    } else if (key === 'skills' && Array.isArray(value)) {
      // A listed skill's `when` is read in a decision.
      for (const listed of value) gather({ ...listed, when: null }, names, isInAnswer);
    } else if (value) {
      const condition = CONDITIONS.get(key);
      if (condition?.statusIn) note(condition.statusIn(value), condition.ofTarget!);
      if (key === 'consumes') note(value.status, value.from === 'target');
      gather(value, names, isInAnswer);
    }
  }
}

/** The ids of the statuses, stats and pools that a landing may read of its own user. */
export function namesReadOfUser(scenario: Scenario): ReadonlySet<string> {
  const names = new Set<string>();
  gather(scenario, names, false);
  return names;
}

export function shapesOwnLandings({ status, resource = '' }: Deed, definitions: Definitions): boolean {
  const { readOfUser, resources, ruleset, statuses } = definitions;
  if (status === undefined) return !resources.get(resource)?.absorbs || readOfUser!.has(resource);
  const { facts, rows } = statuses.get(status)!;
  const shapes = (row: Row): boolean => {
    if (row.kind !== 'modifier') return row.kind !== 'behavior' || !isAnswer(row.behavior);
    const { domain } = ruleset.stats.get(row.stat)!;
    // A use that is due has its time behind it.
    return (domain !== 'defense' && domain !== 'use') || readOfUser!.has(row.stat);
  };
  return facts.toggle !== null || readOfUser!.has(status) || rows.some(shapes);
}

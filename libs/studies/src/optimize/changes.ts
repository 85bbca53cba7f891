import type { BuildChange } from '@quintain/contracts';
import { equippedId, type Build, type ListedSkill } from '@quintain/model';
import { buildOf } from '../search/builder';
import type { Candidate, Space } from '../search/space';

function sourceOf({ skill }: ListedSkill): string {
  return skill === undefined ? 'wait' : `skill:${skill}`;
}

function sourcesOf({ skills, items, passives }: Build): string[] {
  return [
    ...skills.map(sourceOf),
    ...items.map((item) => `item:${equippedId(item)}`),
    ...skills.flatMap(({ skill, supports }) => supports.map((id) => `support:${skill}/${id}`)),
    ...passives.map((passive) => `passive:${equippedId(passive)}`),
  ];
}

/** Counting copies. */
function onlyIn(sources: readonly string[], other: readonly string[]): string[] {
  const unmatched = [...other];
  return sources.filter(
    (source) => !unmatched.includes(source) || !unmatched.splice(unmatched.indexOf(source), 1),
  );
}

/** How a candidate differs from the build as the pack has it. */
export function changesOf(space: Space, candidate: Candidate): BuildChange[] {
  const build = buildOf(space, candidate);
  const [before, after] = [sourcesOf(space.build), sourcesOf(build)];
  const { list } = candidate;
  const own = list.filter((entry) => space.start.list.includes(entry));
  const isReordered = own.some((entry, place) => place > 0 && entry < own[place - 1]!);
  const order = build.skills.map(({ skill }) => skill ?? 'wait');
  const changes: BuildChange[] = [
    ...onlyIn(after, before).map((source) => ({ kind: 'added' as const, source, message: `add ${source}` })),
    ...onlyIn(before, after).map((source) => ({
      kind: 'removed' as const,
      source,
      message: `remove ${source}`,
    })),
  ];
  if (isReordered)
    changes.push({ kind: 'order', source: 'skills', message: `use the order ${order.join(', ')}` });
  space.thresholds.forEach((threshold, index) => {
    const { entry, name, value } = threshold;
    if (candidate.thresholds[index] === value || !list.includes(entry)) return;
    const source = sourceOf(space.entries[entry]!);
    const values = `from ${threshold.write(value)} to ${threshold.write(candidate.thresholds[index]!)}`;
    changes.push({ kind: 'condition', source, message: `change ${name} of ${source} ${values}` });
  });
  return changes;
}

// The changes to a priority list: its order, its thresholds and the skills in it.
import { listedSkills, wearing, type Candidate, type Space } from './space';

export interface Tweak {
  readonly key: string;
  /** Two tweaks of one subject undo each other. */
  readonly subject: string;
  apply(candidate: Candidate): Candidate;
}

/** In a longer list, an entry is tried only near its place and at either end. */
const FARTHEST_SHIFT = 6;

function placed(list: readonly number[], entry: number, before: number | undefined): number[] {
  const rest = list.filter((other) => other !== entry);
  const place = before === undefined ? -1 : rest.indexOf(before);
  return rest.toSpliced(place < 0 ? rest.length : place, 0, entry);
}

/** Gives the candidate this list. A new skill gets the supports of `model`, and a lost skill's go with it. */
export function withList(
  space: Space,
  candidate: Candidate,
  list: readonly number[],
  model?: number,
): Candidate {
  const { options, entries, slots } = space;
  const [had, has] = [listedSkills(space, candidate), listedSkills(space, { ...candidate, list })];
  const supports = candidate.worn.map((option) => options[option]!);
  const ids = supports.flatMap(({ id, skill }) =>
    skill !== undefined && skill === entries[model ?? -1]?.skill ? id : [],
  );
  const given = slots
    .filter(({ kind, name }) => kind === 'support' && has.has(name) && !had.has(name))
    .flatMap(({ options: own, room }) =>
      own.filter((option) => ids.includes(options[option]!.id)).slice(0, room),
    );
  const kept = candidate.worn.filter(
    (_, index) => supports[index]!.skill === undefined || has.has(supports[index]!.skill),
  );
  return wearing({ ...candidate, list }, [...kept, ...given]);
}

function reorderings({ list }: Candidate): Tweak[] {
  return list.flatMap((entry, from) =>
    [...list, undefined].flatMap((before, to) => {
      const isNear = Math.abs(to - from) <= FARTHEST_SHIFT || to === 0 || to === list.length;
      if (to === from || to === from + 1 || !isNear) return [];
      const apply = (candidate: Candidate): Candidate =>
        candidate.list.includes(entry)
          ? { ...candidate, list: placed(candidate.list, entry, before) }
          : candidate;
      return { key: `move ${entry} ${before}`, subject: `entry ${entry}`, apply };
    }),
  );
}

function thresholdChanges({ thresholds }: Space, candidate: Candidate): Tweak[] {
  return thresholds.flatMap((threshold, index) =>
    (candidate.list.includes(threshold.entry) ? threshold.around(candidate.thresholds[index]!) : []).map(
      (value) => ({
        key: `set ${index} ${value}`,
        subject: `threshold ${index}`,
        apply: (other: Candidate) => ({ ...other, thresholds: other.thresholds.with(index, value) }),
      }),
    ),
  );
}

function skillChanges(space: Space, { list }: Candidate): Tweak[] {
  const change = (
    key: string,
    entry: number,
    edit: (list: readonly number[]) => number[],
    model?: number,
  ): Tweak => ({
    key,
    subject: `entry ${entry}`,
    apply: (candidate) => withList(space, candidate, edit(candidate.list), model),
  });
  const last = list.at(-1);
  const added = [...space.entries.keys()]
    .filter((entry) => !list.includes(entry))
    .flatMap((entry) => [
      // A list most often ends with the skill that is always ready, whose supports are the best guess for another.
      ...[...new Set([list[0], last, undefined])].map((before) =>
        change(`add ${entry} ${before}`, entry, (now) => placed(now, entry, before), last),
      ),
      ...list.map((old) =>
        change(
          `swap ${entry} ${old}`,
          entry,
          (now) => placed(now, entry, old).filter((one) => one !== old),
          old,
        ),
      ),
    ]);
  return [
    ...added,
    ...list.map((old) => change(`drop ${old}`, old, (now) => now.filter((one) => one !== old))),
  ];
}

export function tweaksOf(space: Space, candidate: Candidate): Tweak[] {
  const { varies } = space;
  return [
    ...(varies.has('rotation') ? [...reorderings(candidate), ...thresholdChanges(space, candidate)] : []),
    ...(varies.has('skills') ? skillChanges(space, candidate) : []),
  ];
}

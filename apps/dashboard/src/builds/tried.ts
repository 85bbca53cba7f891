// A tried build is the saved one with some of its lists replaced.
import type { PackEdit, SlotGroup } from '@quintain/contracts';
import type { Written } from '@quintain/model';
import type { Overrides } from '../work/terms';

/** Each replaced list, by its dotted path inside the build. */
export type Tried = Readonly<Record<string, Written[]>>;

/** One place in a group: that of something held, or else the next free one. */
export interface Slot {
  readonly key: string;
  readonly group: SlotGroup;
  readonly held?: SlotGroup['held'][number];
}

export function slotsOf(group: SlotGroup): Slot[] {
  const places = group.hasRoom ? [...group.held, undefined] : group.held;
  return places.map((held, place) => ({ key: `${group.section}/${group.of}/${place}`, group, held }));
}

/** The list that results from putting this id in the slot, or from emptying it. */
export function withChoice({ group: { path, list }, held }: Slot, id: string | null): Tried {
  const entry = held && list[held.index];
  // What is worn only at some levels hands that condition to its replacement.
  const chosen = id === null ? [] : [typeof entry === 'object' ? { ...(entry as object), id } : id];
  return { [path.join('.')]: list.toSpliced(held?.index ?? list.length, 1, ...chosen) };
}

export function overridesOf(build: string, tried: Tried): Overrides {
  return Object.fromEntries(Object.entries(tried).map(([path, list]) => [`builds.${build}.${path}`, list]));
}

export function editsOf(build: string, tried: Tried): PackEdit[] {
  return Object.entries(tried).map(([path, value]) => ({
    path: ['builds', build, ...path.split('.')],
    value,
  }));
}

/** Leaves out the lists that are as they were saved. */
export function withoutUnchanged(tried: Tried, saved: readonly SlotGroup[]): Tried {
  const lists = new Map(saved.map(({ path, list }) => [path.join('.'), JSON.stringify(list)]));
  return Object.fromEntries(
    Object.entries(tried).filter(([path, list]) => lists.get(path) !== JSON.stringify(list)),
  );
}

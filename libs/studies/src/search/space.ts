// The builds that a search may reach from the one that it starts with.
import type { PackCatalog } from '@quintain/catalog';
import type { Build, ListedSkill } from '@quintain/model';
import type { Threshold } from './thresholds';

/** An item, a passive, or a support on one skill. */
export interface Option {
  readonly kind: 'item' | 'support' | 'passive';
  readonly id: string;
  readonly skill?: string;
  /** As results name it: `item:ID`, `passive:ID` or `support:SKILL/ID`. */
  readonly name: string;
  readonly slot: number;
  /** For a passive, the options that open it. Undefined if it needs none. */
  readonly after?: readonly number[];
}

/** Where options compete for room: a slot for items, the sockets of a skill, or the passive points. */
export interface Slot {
  readonly kind: Option['kind'];
  readonly name: string;
  readonly room: number;
  readonly options: number[];
}

/** One build of a space. All its numbers but the thresholds are indexes into the space's lists. */
export interface Candidate {
  /** Options, in ascending order. An item that is worn twice is here twice. */
  readonly worn: readonly number[];
  /** Entries, in the order of priority. */
  readonly list: readonly number[];
  /** The value of each of the space's thresholds. */
  readonly thresholds: readonly number[];
}

export interface Space {
  readonly catalog: PackCatalog;
  readonly id: string;
  /** The build or party that fights, and the build's place in it. */
  readonly side: string;
  readonly member: number;
  /** As the pack has it, at its level. What does not vary is taken from here. */
  readonly build: Build;
  readonly varies: ReadonlySet<string>;
  readonly options: readonly Option[];
  readonly slots: readonly Slot[];
  /** The build's own listed skills, and then those that it could add. */
  readonly entries: readonly ListedSkill[];
  readonly mostEntries: number;
  readonly thresholds: readonly Threshold[];
  /** The options and entries that every candidate has. */
  readonly locked: { readonly worn: readonly number[]; readonly list: readonly number[] };
  /** The pack's build, less what is excluded. It may lack what is locked, or hold too much. */
  readonly start: Candidate;
}

export function keyOf({ worn, list, thresholds }: Candidate): string {
  return `${worn.join()}|${list.join()}|${thresholds.join()}`;
}

export function wearing(candidate: Candidate, worn: readonly number[]): Candidate {
  return { ...candidate, worn: worn.toSorted((a, b) => a - b) };
}

/** Takes away one copy for each of `taken`. */
export function less(items: readonly number[], taken: readonly number[]): number[] {
  const left = [...items];
  for (const item of taken) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}

export function inSlot({ options }: Space, worn: readonly number[], slot: number): number[] {
  return worn.filter((option) => options[option]!.slot === slot);
}

export function listedSkills({ entries }: Space, { list }: Candidate): Set<string> {
  return new Set(list.flatMap((entry) => entries[entry]!.skill ?? []));
}

/** The options that have a place on the candidate: all but the supports of skills that it does not list. */
export function availableOptions(space: Space, candidate: Candidate): number[] {
  const listed = listedSkills(space, candidate);
  return space.options.flatMap(({ skill }, option) =>
    skill === undefined || listed.has(skill) ? option : [],
  );
}

/** How many options, places in the list and thresholds differ. */
export function distance(a: Candidate, b: Candidate): number {
  const unequal = (first: readonly number[], second: readonly number[]): number =>
    first.filter((value, index) => value !== second[index]).length +
    Math.max(0, second.length - first.length);
  const shared = a.worn.length - less(a.worn, b.worn).length;
  return (
    a.worn.length + b.worn.length - 2 * shared + unequal(a.list, b.list) + unequal(a.thresholds, b.thresholds)
  );
}

/** The ways to choose up to `room` of `count` things, as a power of 10. */
function choices(count: number, room: number, repeats: boolean): number {
  let [logTerm, logSum] = [0, 0];
  for (let taken = 1; taken <= (repeats ? room : Math.min(room, count)) && count > 0; taken++) {
    logTerm += Math.log10((repeats ? count + taken - 1 : count - taken + 1) / taken);
    logSum += Math.log10(1 + 10 ** (logTerm - logSum));
  }
  return logSum;
}

/** Roughly how many builds there are, as a power of 10. It counts some that a cap or the tree rules out. */
export function magnitudeOf(space: Space): number {
  const { slots, options, entries, start, varies, mostEntries, thresholds } = space;
  const listed = listedSkills(space, start);
  const powers = slots
    .filter(({ kind, options: [first] }) => kind !== 'support' || listed.has(options[first!]?.skill ?? ''))
    .map(({ kind, room, options: { length } }) => choices(length, room, kind === 'item'));
  if (varies.has('skills')) powers.push(choices(entries.length, mostEntries, false));
  if (varies.has('rotation')) powers.push(...start.list.map((_, place) => Math.log10(place + 1)));
  return powers.reduce((sum, power) => sum + power, thresholds.length);
}

export function hasPlace(space: Space, candidate: Candidate, option: number): boolean {
  const { skill } = space.options[option]!;
  return skill === undefined || listedSkills(space, candidate).has(skill);
}

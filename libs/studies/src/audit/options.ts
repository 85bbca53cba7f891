import type { PackCatalog } from '@quintain/catalog';
import { Refusal, type Source } from '@quintain/model';
import { Loadout, slotOf } from '../loadout';
import type { Overrides } from '../shelf';

/** An item, or a support on one of the build's skills. */
export interface Option {
  readonly id: string;
  readonly skill?: string;
}

/** A way to dress a build: stripped or as written, then with some options. */
export interface Outfit {
  readonly stripped: boolean;
  readonly options: readonly Option[];
  /** A support to take off first. */
  readonly without?: Option;
}

/** Counting a build's pairs takes the square of this. */
const MOST_OPTIONS = 5_000;

export function stripped(...options: Option[]): Outfit {
  return { stripped: true, options };
}

export function sourceName({ id, skill }: Option): string {
  return skill === undefined ? `item:${id}` : `support:${skill}/${id}`;
}

function isWeapon(catalog: PackCatalog, item: string): boolean {
  return catalog.entry('items', item)?.weapon !== undefined;
}

export function optionsOf(catalog: PackCatalog, build: string): Option[] {
  const { skills = [], items: worn = [] } = catalog.entry('builds', build) ?? {};
  const supports = catalog.ids('supports');
  const items = catalog.ids('items').filter((item) => !(worn.includes(item) && isWeapon(catalog, item)));
  const count = skills.length * supports.length + items.length;
  if (count > MOST_OPTIONS) {
    const message = `${build} could take ${count} supports and items, and an audit's limit is ${MOST_OPTIONS}.`;
    throw Refusal.of('limit-exceeded', `builds.${build}`, message);
  }
  return [
    ...skills.flatMap(({ skill }) => supports.map((id) => ({ id, skill }))),
    ...items.map((id) => ({ id })),
  ];
}

/** Whether it is an item whose slot has room for two of it. */
export function fitsTwice(catalog: PackCatalog, { id, skill }: Option): boolean {
  if (skill !== undefined || isWeapon(catalog, id)) return false;
  const rooms = Object.entries(catalog.balance.slots);
  return (rooms.findLast(([name]) => name.toLowerCase() === slotOf(catalog, id))?.[1] ?? 1) > 1;
}

/** Two supports meet on one skill, unless one of them reaches every skill. An item meets anything. */
export function meetingOf(
  catalog: PackCatalog,
  options: readonly Option[],
): (first: number, second: number) => boolean {
  const wide = options.map(
    ({ id, skill }) => skill === undefined || catalog.entry('supports', id)!.scope === 'entity',
  );
  return (first, second) => wide[first]! || wide[second]! || options[first]!.skill === options[second]!.skill;
}

/** The option as the compiler would see it on this build. */
export function sourceOf(catalog: PackCatalog, build: string, option: Option): Source {
  const id = sourceName(option);
  if (option.skill === undefined) return { ...catalog.entry('items', option.id)!, id, scope: 'entity' };
  const skillSlot = catalog.entry('builds', build)!.skills.findIndex(({ skill }) => skill === option.skill);
  return { ...catalog.entry('supports', option.id)!, id, skillSlot, rules: [] };
}

/** Stripping leaves the weapon, without which many skills deal nothing. Another weapon takes its place. */
export function overridesOf(catalog: PackCatalog, build: string, outfit: Outfit): Overrides {
  const loadout = new Loadout(catalog);
  const { skills = [], items = [] } = catalog.entry('builds', build) ?? {};
  if (outfit.stripped) {
    for (const { skill, supports } of skills)
      if (supports.length > 0) loadout.changeSupports(build, skill, () => []);
    const rearmed = outfit.options.some(({ id, skill }) => skill === undefined && isWeapon(catalog, id));
    const kept = items.filter((item) => !rearmed && isWeapon(catalog, item));
    if (kept.length < items.length) loadout.changeItems(build, () => kept);
  }
  const { without } = outfit;
  if (without) loadout.changeSupports(build, without.skill!, (ids) => ids.filter((id) => id !== without.id));
  for (const { id, skill } of outfit.options) {
    if (skill === undefined) loadout.changeItems(build, (ids) => [...ids, id]);
    else loadout.changeSupports(build, skill, (ids) => [...ids, id]);
  }
  return Object.fromEntries(loadout.set);
}

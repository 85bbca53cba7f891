// From a build and a request to the space that is searched.
import type { PackCatalog } from '@quintain/catalog';
import type { OptimizeRequest } from '@quintain/contracts';
import { LIMITS, Refusal, type Build, type ListedSkill } from '@quintain/model';
import { placeIn, sideSection } from '../matchup';
import { requireEntry } from '../selection';
import { equippedAtLevel, socketsOf, type AtLevel } from './levels';
import { Restrictions } from './restrictions';
import { addableSkills } from './skill-pool';
import type { Option, Slot, Space } from './space';
import { thresholdsOf } from './thresholds';

export type SpaceRequest = Pick<OptimizeRequest, 'build' | 'vary'> &
  Partial<Pick<OptimizeRequest, 'party' | 'points' | 'maxSkills' | 'lock' | 'exclude'>>;

/** Gathers slots and their options, and notes which of them the build has or must have. */
class Layout {
  readonly options: Option[] = [];
  readonly slots: Slot[] = [];
  readonly worn: number[] = [];
  readonly locked: number[] = [];

  constructor(private readonly restrictions: Restrictions) {}

  addSlot(slot: Omit<Slot, 'options'>, ids: readonly string[], had: readonly string[]): void {
    const { kind, name, room } = slot;
    const skill = kind === 'support' ? name : undefined;
    const isFixed = this.restrictions.fixes(kind, name);
    const options: number[] = [];
    for (const id of ids) {
      const copies = had.filter((one) => one === id).length;
      const isLocked = this.restrictions.locks(kind, id, skill, copies > 0);
      if (this.restrictions.excludes(kind, id, skill, isLocked || (isFixed && copies > 0))) continue;
      if ((room === 0 || (isFixed && copies === 0)) && !isLocked) continue;
      const fullName = skill === undefined ? `${kind}:${id}` : `${kind}:${skill}/${id}`;
      const option = this.options.push({ kind, id, skill, name: fullName, slot: this.slots.length }) - 1;
      options.push(option);
      this.worn.push(...Array<number>(copies).fill(option));
      this.locked.push(...Array<number>(Math.max(isFixed ? copies : 0, isLocked ? 1 : 0)).fill(option));
    }
    this.slots.push({ kind, name, room: isFixed ? Math.min(room, had.length) : room, options });
    if (this.options.length <= LIMITS.searchOptions) return;
    const message = `This build could take more than ${LIMITS.searchOptions} items, supports and passives, which is the limit for a search.`;
    throw Refusal.of('limit-exceeded', 'vary', message);
  }
}

function addItems(layout: Layout, catalog: PackCatalog, { had, barred }: AtLevel): void {
  const slotOf = (id: string): string => catalog.entry('items', id)!.slot.toLowerCase();
  const rooms = new Map(
    Object.entries(catalog.balance.slots).map(([name, room]) => [name.toLowerCase(), room]),
  );
  const ids = catalog.ids('items').filter((id) => !barred.includes(id));
  for (const name of new Set(ids.map(slotOf))) {
    const fits = (id: string): boolean => slotOf(id) === name;
    layout.addSlot({ kind: 'item', name, room: rooms.get(name) ?? 1 }, ids.filter(fits), had.filter(fits));
  }
}

/** A support in a socket that the skill's level has not unlocked does nothing, so it is left out. */
function addSupports(
  layout: Layout,
  catalog: PackCatalog,
  build: string,
  entries: readonly ListedSkill[],
): void {
  for (const name of new Set(entries.flatMap(({ skill }) => skill ?? []))) {
    const listed = entries.find(({ skill }) => skill === name)!;
    const room = socketsOf(catalog, build, listed);
    layout.addSlot({ kind: 'support', name, room }, catalog.ids('supports'), listed.supports.slice(0, room));
  }
}

function addPassives(
  layout: Layout,
  catalog: PackCatalog,
  build: Build,
  { had, barred }: AtLevel,
  points = had.length,
): void {
  const ids = catalog
    .ids('passives')
    .filter(
      (id) => !barred.includes(id) && [undefined, build.class].includes(catalog.entry('passives', id)!.class),
    );
  layout.addSlot({ kind: 'passive', name: 'passives', room: points }, ids, had);
  const { options } = layout.slots.at(-1)!;
  const byId = new Map(options.map((option) => [layout.options[option]!.id, option]));
  for (const option of options) {
    const passive = layout.options[option]!;
    const { after } = catalog.entry('passives', passive.id)!;
    if (after.length > 0)
      layout.options[option] = { ...passive, after: after.flatMap((id) => byId.get(id) ?? []) };
  }
}

/** Throws a `Refusal` if the request names what is not there. */
export function openSpace(catalog: PackCatalog, request: SpaceRequest): Space {
  const { build: id, party, points, maxSkills } = request;
  requireEntry(catalog, 'builds', id);
  if (sideSection(catalog, id) === 'parties')
    throw Refusal.of(
      'invalid-value',
      'build',
      `${id} is a party. Search from one of its members' builds, and give ${id} as its party.`,
    );
  const build = catalog.entry('builds', id)!;
  const varies = new Set(request.vary);
  for (const [field, value, aspect] of [
    ['points', points, 'passives'],
    ['maxSkills', maxSkills, 'skills'],
  ] as const) {
    if (value !== undefined && !varies.has(aspect))
      throw Refusal.of('invalid-value', field, `${field} is given, but ${aspect} are not among what varies.`);
  }

  const restrictions = new Restrictions(catalog, varies, request.lock ?? [], request.exclude ?? []);
  const offered = [...build.skills, ...(varies.has('skills') ? addableSkills(catalog, build) : [])];
  const isOwn = (entry: ListedSkill): boolean => build.skills.includes(entry);
  const isLocked = ({ skill }: ListedSkill): boolean =>
    skill !== undefined && restrictions.locks('skill', skill);
  const entries = offered.filter(
    (entry) =>
      entry.skill === undefined || !restrictions.excludes('skill', entry.skill, undefined, isLocked(entry)),
  );
  const indexesOf = (test: (entry: ListedSkill) => boolean): number[] =>
    entries.flatMap((entry, index) => (test(entry) ? index : []));

  const layout = new Layout(restrictions);
  const [items, passives] = [equippedAtLevel(catalog, id, 'items'), equippedAtLevel(catalog, id, 'passives')];
  if (varies.has('items')) addItems(layout, catalog, items);
  if (varies.has('supports')) addSupports(layout, catalog, id, entries);
  if (varies.has('passives')) addPassives(layout, catalog, build, passives, points);
  restrictions.refuseUnused(id);

  const thresholds = varies.has('rotation') ? thresholdsOf(entries) : [];
  const { options, slots, worn, locked } = layout;
  return {
    catalog,
    id,
    side: party ?? id,
    member: placeIn(catalog, party, id),
    build: {
      ...build,
      ...(varies.has('items') && { items: items.had }),
      ...(varies.has('passives') && { passives: passives.had }),
    },
    varies,
    options,
    slots,
    entries,
    mostEntries: maxSkills ?? LIMITS.buildSkills,
    thresholds,
    locked: { worn: locked, list: indexesOf(isLocked) },
    start: { worn, list: indexesOf(isOwn), thresholds: thresholds.map(({ value }) => value) },
  };
}

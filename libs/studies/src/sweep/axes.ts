import { didYouMean, valueAt, type PackCatalog } from '@quintain/catalog';
import type { Axis, Selection } from '@quintain/contracts';
import { Refusal, type Written } from '@quintain/model';
import { knobAt } from '../knob';
import { Loadout } from '../loadout';
import { buildsIn, requireEntry, selectIds } from '../shelf';
import { binomial, combinationAt } from './combinations';

/** A cell while its axes are being applied. */
export interface CellDraft {
  readonly build: string;
  encounter: string;
  readonly loadout: Loadout;
  /** Why the cell cannot be fought. */
  fault?: Refusal;
}

/** An axis that can be counted and read at any place, without being expanded. */
export interface Dimension {
  readonly name: string;
  readonly size: number;
  /** The paths whose values it replaces outright. */
  readonly paths: readonly string[];
  /** Whether those paths count on the lists above them staying as they are. */
  readonly positional?: boolean;
  /** Returns the cell's value on this axis. */
  apply(place: number, cell: CellDraft): Written;
}

type AxisWith<Key extends string> = Extract<Axis, Record<Key, unknown>>;

function pathDimension(path: string, size: number, valueAtPlace: (place: number) => Written): Dimension {
  return {
    name: path,
    size,
    paths: [path],
    apply(place, { loadout }) {
      const value = valueAtPlace(place);
      loadout.set.set(path, value);
      return value;
    },
  };
}

function rangeDimension(axis: AxisWith<'step'>, catalog: PackCatalog, where: string): Dimension {
  const knob = knobAt(catalog, axis.path);
  const from = knob.read(axis.from, `${where}.from`);
  const to = knob.read(axis.to, `${where}.to`);
  const step = knob.read(axis.step, `${where}.step`);
  const steps = (to - from) / step;
  if (step === 0 || steps < 0) {
    const cause = step === 0 ? 'is zero, or too small to be held' : `leads away from ${axis.to}`;
    throw Refusal.of('invalid-value', `${where}.step`, `The step of ${axis.path}, ${axis.step}, ${cause}.`);
  }
  // A range that crosses 0 should hold 0, and not rounding error.
  const dust = Math.abs(step) * 1e-9;
  return pathDimension(axis.path, Math.floor(steps + 1e-9) + 1, (place) => {
    const held = from + place * step;
    return knob.write(Math.abs(held) < dust ? 0 : knob.snap(held));
  });
}

function choiceDimension(
  name: string,
  among: readonly string[],
  choose: number,
  where: string,
  equip: (chosen: string[], cell: CellDraft) => void,
): Dimension {
  if (choose > among.length) {
    const message = `The axis of ${name} is empty: it chooses ${choose} among ${among.length}.`;
    throw Refusal.of('invalid-value', `${where}.choose`, message);
  }
  return {
    name,
    size: binomial(among.length, choose),
    paths: [],
    apply(place, cell) {
      const chosen = combinationAt(among, choose, place);
      equip(chosen, cell);
      return chosen;
    },
  };
}

function supportsDimension(
  { supportsOf: skill, among, choose }: AxisWith<'supportsOf'>,
  catalog: PackCatalog,
  builds: readonly string[],
  where: string,
): Dimension {
  const listed = builds
    .flatMap((build) => buildsIn(catalog, build))
    .flatMap((build) => catalog.entry('builds', build)?.skills.map((entry) => entry.skill) ?? []);
  if (!listed.includes(skill)) {
    const message = `No build of this sweep lists the skill ${skill}.${didYouMean(skill, listed)}`;
    throw Refusal.of('unknown-reference', `${where}.supportsOf`, message);
  }
  const sockets = new Loadout(catalog);
  for (const build of builds.flatMap((id) => buildsIn(catalog, id)))
    sockets.changeSupports(build, skill, () => []);
  const dimension = choiceDimension(
    skill,
    selectIds(catalog, 'supports', among),
    choose,
    where,
    (chosen, cell) => {
      const socketed = buildsIn(catalog, cell.build).filter((build) =>
        cell.loadout.changeSupports(build, skill, () => chosen),
      );
      if (socketed.length > 0) return;
      cell.fault = Refusal.of('invalid-value', where, `${cell.build} does not list the skill ${skill}.`);
    },
  );
  return { ...dimension, paths: [...sockets.set.keys()], positional: true };
}

function itemsIn(catalog: PackCatalog, slot: string, among: Selection, where: string): readonly string[] {
  const slotOf = (item: string): string => catalog.entry('items', item)!.slot;
  if (among === 'all') {
    const items = catalog.ids('items').filter((item) => slotOf(item) === slot);
    if (items.length > 0) return items;
    const message = `No item has the slot ${slot}.${didYouMean(slot, catalog.ids('items').map(slotOf))}`;
    throw Refusal.of('unknown-reference', `${where}.itemsIn`, message);
  }
  const items = selectIds(catalog, 'items', among);
  const misfit = items.find((item) => slotOf(item) !== slot);
  if (misfit === undefined) return items;
  throw Refusal.of(
    'invalid-value',
    `${where}.among`,
    `${misfit} has the slot ${slotOf(misfit)}, not ${slot}.`,
  );
}

function itemsDimension(axis: AxisWith<'itemsIn'>, catalog: PackCatalog, where: string): Dimension {
  const slot = axis.itemsIn;
  return choiceDimension(
    slot,
    itemsIn(catalog, slot, axis.among, where),
    axis.choose,
    where,
    (chosen, cell) => {
      for (const build of buildsIn(catalog, cell.build)) {
        cell.loadout.changeItems(build, (items) => [
          ...items.filter((item) => catalog.entry('items', item)?.slot !== slot),
          ...chosen,
        ]);
      }
    },
  );
}

function rowsDimension({ rows }: AxisWith<'rows'>, catalog: PackCatalog, name: string): Dimension {
  const paths = [...new Set(rows.flatMap(({ set }) => Object.keys(set)))];
  for (const path of paths) valueAt(catalog, path);
  for (const { encounter } of rows)
    if (encounter !== undefined) requireEntry(catalog, 'encounters', encounter);
  return {
    name,
    size: rows.length,
    paths,
    apply(place, cell) {
      const { label, encounter, set } = rows[place]!;
      cell.encounter = encounter ?? cell.encounter;
      for (const path of Object.keys(set).sort()) cell.loadout.set.set(path, set[path]!);
      return label;
    },
  };
}

/** What `other` would write over, so that a cell would not be fought with the values that it shows. */
function overwritten({ name, paths, positional }: Dimension, other: Dimension): string | undefined {
  if (name === other.name) return name;
  const theirs = new Set(other.paths);
  return paths.find(
    (path) => theirs.has(path) || (positional && other.paths.some((above) => path.startsWith(`${above}.`))),
  );
}

/** Refuses an axis that names nothing, is empty, or varies what another does. */
export function dimensionsOf(
  axes: readonly Axis[],
  catalog: PackCatalog,
  builds: readonly string[],
): Dimension[] {
  let rowAxes = 0;
  const dimensions = axes.map((axis, index) => {
    const where = `axes.${index}`;
    if ('rows' in axis) return rowsDimension(axis, catalog, ++rowAxes > 1 ? `row${rowAxes}` : 'row');
    if ('supportsOf' in axis) return supportsDimension(axis, catalog, builds, where);
    if ('itemsIn' in axis) return itemsDimension(axis, catalog, where);
    if ('step' in axis) return rangeDimension(axis, catalog, where);
    valueAt(catalog, axis.path);
    return pathDimension(axis.path, axis.values.length, (place) => axis.values[place]!);
  });
  dimensions.forEach((dimension, index) => {
    for (const earlier of dimensions.slice(0, index)) {
      const shared = overwritten(dimension, earlier) ?? overwritten(earlier, dimension);
      if (shared !== undefined)
        throw Refusal.of('invalid-value', `axes.${index}`, `Two axes vary ${shared}.`);
    }
  });
  return dimensions;
}

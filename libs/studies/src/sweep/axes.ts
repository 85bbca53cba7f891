import { valueAt, type PackCatalog } from '@quintain/catalog';
import type { Axis } from '@quintain/contracts';
import { orRefusal, Refusal, type Written } from '@quintain/model';
import type { Duel } from '../duel';
import { knobAt } from '../knob';
import { requireEntry } from '../selection';
import type { Overrides } from '../pack-set';
import type { AxisWith, Dimension } from './dimension';
import { levelDimension } from './level-axis';
import { rivalDimension } from './rival-axis';
import { itemsDimension, supportsDimension } from './loadout-axes';

/** The sweep's pack, with these overrides on top. */
type Overridden = (set: Overrides) => PackCatalog;

/** Refuses the paths that `set` would. It takes more than the pack already has, such as a new entry. */
function checkPaths(set: Overrides, catalog: PackCatalog, overridden: Overridden): void {
  const isKnown = (path: string): boolean => !(orRefusal(() => valueAt(catalog, path)) instanceof Refusal);
  if (!Object.keys(set).every(isKnown)) overridden(set);
}

function pathDimension(path: string, size: number, valueAtPlace: (place: number) => Written): Dimension {
  return {
    name: path,
    size,
    paths: [path],
    apply(place, { variant }) {
      const value = valueAtPlace(place);
      variant.set.set(path, value);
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

function rowsDimension(
  { rows }: AxisWith<'rows'>,
  catalog: PackCatalog,
  overridden: Overridden,
  name: string,
): Dimension {
  const paths = [...new Set(rows.flatMap(({ set }) => Object.keys(set)))];
  for (const { set, encounter } of rows) {
    checkPaths(set, catalog, overridden);
    if (encounter !== undefined && !catalog.entry('encounters', encounter))
      requireEntry(overridden(set), 'encounters', encounter);
  }
  return {
    name,
    size: rows.length,
    paths,
    apply(place, cell) {
      const { label, encounter, set } = rows[place]!;
      cell.encounter = encounter ?? cell.encounter;
      for (const path of Object.keys(set).sort()) cell.variant.set.set(path, set[path]!);
      return label;
    },
  };
}

/** What `other` would write over, so that a cell would not be fought with the values that it shows. */
function overwritten({ name, slot, paths, positional }: Dimension, other: Dimension): string | undefined {
  if (name === other.name || (slot !== undefined && slot === other.slot)) return name;
  const theirs = new Set(other.paths);
  return paths.find(
    (path) => theirs.has(path) || (positional && other.paths.some((above) => path.startsWith(`${above}.`))),
  );
}

/** Refuses an axis that names nothing, is empty, or varies what another does. */
export function dimensionsOf(
  axes: readonly Axis[],
  catalog: PackCatalog,
  { builds, duels }: { builds: readonly string[]; duels: readonly Duel[] },
  overridden: Overridden,
): Dimension[] {
  let rowAxes = 0;
  const dimensions = axes.map((axis, index) => {
    const where = `axes.${index}`;
    if ('rows' in axis && duels.length > 0 && axis.rows.some(({ encounter }) => encounter !== undefined))
      throw Refusal.of('invalid-value', where, 'With an axis of rivals, a row cannot choose the encounter.');
    if ('rows' in axis)
      return rowsDimension(axis, catalog, overridden, ++rowAxes > 1 ? `row${rowAxes}` : 'row');
    if ('level' in axis) return levelDimension(axis, where);
    if ('rivals' in axis) return rivalDimension(axis, catalog, duels);
    if ('supportsOf' in axis) return supportsDimension(axis, catalog, builds, where);
    if ('itemsIn' in axis) return itemsDimension(axis, catalog, where);
    if ('step' in axis) return rangeDimension(axis, catalog, where);
    checkPaths({ [axis.path]: axis.values[0]! }, catalog, overridden);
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

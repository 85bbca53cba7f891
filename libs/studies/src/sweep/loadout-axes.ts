import { didYouMean, type PackCatalog } from '@quintain/catalog';
import type { Selection } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { VariantBuilder, slotOf } from './variant-builder';
import { buildsIn } from '../matchup';
import { selectIds } from '../selection';
import { combinationAt, countCombinations } from './combinations';
import type { AxisWith, CellDraft, Dimension } from './dimension';

function choiceDimension(
  name: string,
  among: readonly string[],
  { choose, repeats }: { choose: number; repeats: boolean },
  where: string,
  equip: (chosen: string[], cell: CellDraft) => void,
): Dimension {
  const size = countCombinations(among.length, choose, repeats);
  if (size === 0) {
    const message = `The axis of ${name} is empty: it chooses ${choose} among ${among.length}.`;
    throw Refusal.of('invalid-value', `${where}.choose`, message);
  }
  return {
    name,
    size,
    paths: [],
    apply(place, cell) {
      const chosen = combinationAt(among, choose, repeats, place);
      equip(chosen, cell);
      return chosen;
    },
  };
}

export function supportsDimension(
  { supportsOf: skill, among, choose }: AxisWith<'supportsOf'>,
  catalog: PackCatalog,
  builds: readonly string[],
  where: string,
): Dimension {
  const listed = builds
    .flatMap((build) => buildsIn(catalog, build))
    .flatMap((build) => catalog.entry('builds', build)?.skills.flatMap((entry) => entry.skill ?? []) ?? []);
  if (!listed.includes(skill)) {
    const message = `No build of this sweep lists the skill ${skill}.${didYouMean(skill, listed)}`;
    throw Refusal.of('unknown-reference', `${where}.supportsOf`, message);
  }
  const sockets = new VariantBuilder(catalog);
  for (const build of builds.flatMap((id) => buildsIn(catalog, id)))
    sockets.changeSupports(build, skill, () => []);
  const dimension = choiceDimension(
    skill,
    selectIds(catalog, 'supports', among),
    { choose, repeats: false },
    where,
    (chosen, cell) => {
      const socketed = buildsIn(catalog, cell.build).filter((build) =>
        cell.variant.changeSupports(build, skill, () => chosen),
      );
      if (socketed.length > 0) return;
      cell.fault = Refusal.of('invalid-value', where, `${cell.build} does not list the skill ${skill}.`);
    },
  );
  return { ...dimension, paths: [...sockets.set.keys()], positional: true };
}

function itemsIn(catalog: PackCatalog, slot: string, among: Selection, where: string): readonly string[] {
  const written = (item: string): string => catalog.entry('items', item)!.slot;
  const fits = (item: string): boolean => slotOf(catalog, item) === slot.toLowerCase();
  if (among === 'all') {
    const items = catalog.ids('items').filter(fits);
    if (items.length > 0) return items;
    const message = `No item has the slot ${slot}.${didYouMean(slot, catalog.ids('items').map(written))}`;
    throw Refusal.of('unknown-reference', `${where}.itemsIn`, message);
  }
  const items = selectIds(catalog, 'items', among);
  const misfit = items.find((item) => !fits(item));
  if (misfit === undefined) return items;
  throw Refusal.of(
    'invalid-value',
    `${where}.among`,
    `${misfit} has the slot ${written(misfit)}, not ${slot}.`,
  );
}

export function itemsDimension(axis: AxisWith<'itemsIn'>, catalog: PackCatalog, where: string): Dimension {
  const { itemsIn: name, among, choose } = axis;
  const slot = name.toLowerCase();
  const wear = (chosen: string[], cell: CellDraft): void => {
    for (const build of buildsIn(catalog, cell.build)) {
      cell.variant.wear(build, slot, chosen);
    }
  };
  const items = itemsIn(catalog, name, among, where);
  return { ...choiceDimension(name, items, { choose, repeats: true }, where, wear), slot };
}

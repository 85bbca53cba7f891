import type { PackCatalog } from '@quintain/catalog';
import type { Duel } from '../duel';
import { selectIds } from '../selection';
import type { AxisWith, Dimension } from './dimension';

/** `duels` has each of the sweep's encounters. */
export function rivalDimension(
  axis: AxisWith<'rivals'>,
  catalog: PackCatalog,
  duels: readonly Duel[],
): Dimension {
  const rivals = selectIds(catalog, 'builds', axis.rivals);
  return {
    name: 'rival',
    size: rivals.length,
    paths: duels.flatMap((duel) => Object.keys(duel.against(rivals[0]!))),
    apply(place, { encounter, variant, setting }) {
      const set = duels.find((duel) => duel.encounter === encounter)!.against(rivals[place]!);
      for (const [path, value] of Object.entries(set)) variant.set.set(path, value);
      Object.assign(setting, set);
      return rivals[place]!;
    },
  };
}

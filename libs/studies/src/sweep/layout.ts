import type { SweepLayout, SweepRequest } from '@quintain/contracts';
import { VariantBuilder } from './variant-builder';
import { PackSet, type StudyPacks } from '../pack-set';
import { Grid } from './grid';

const MOST_LISTED_VALUES = 20_000;

/** How a sweep's cells are arranged. It links no scenario, so it is quick at any size. */
export function sweepLayout(request: SweepRequest, packs: StudyPacks): SweepLayout {
  const {
    size: cells,
    catalog,
    builds,
    encounters,
    rowsChoose,
    dimensions,
  } = new Grid(request, new PackSet(packs));
  const draft = {
    build: builds[0]!,
    encounter: encounters[0]!,
    variant: new VariantBuilder(catalog),
    setting: {},
  };
  const axes = dimensions.map((dimension, index) => {
    const { name, size } = dimension;
    const isListed = size <= MOST_LISTED_VALUES && !('choose' in request.axes[index]!);
    const values = isListed
      ? Array.from({ length: size }, (_, place) => dimension.apply(place, draft))
      : null;
    return { name, size, values };
  });
  return { cells, builds: [...builds], encounters: rowsChoose ? [] : [...encounters], axes };
}

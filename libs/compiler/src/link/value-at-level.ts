import type { Catalog, Formula, Path } from '@quintain/model';
import { Linker } from './linker';
import { Loadout } from './loadout';

/** For a formula that reads only `level` and curves. `path` is where the pack has it. */
export function valueAtLevel(catalog: Catalog, formula: Formula, level: number, path: Path): number {
  const linker = new Linker(catalog);
  const value = new Loadout(linker, path, level).workOut(formula);
  linker.refuseErrors();
  return value;
}

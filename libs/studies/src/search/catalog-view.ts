import type { PackCatalog } from '@quintain/catalog';
import type { Balance, Build, Section } from '@quintain/model';

/**
 * The pack with another build under this id, made without reading any text. With a `loose` balance in place of its
 * own, no passive needs another either.
 */
export function catalogWith(
  catalog: PackCatalog,
  buildId: string,
  build: Build,
  loose?: Balance,
): PackCatalog {
  const entry = (section: Section, id: string): unknown => {
    if (section === 'builds' && id === buildId) return build;
    if (!loose || section !== 'passives') return catalog.entry(section, id);
    const passive = catalog.entry(section, id);
    return passive && { ...passive, after: [] };
  };
  return Object.create(catalog, {
    entry: { value: entry },
    balance: { value: loose ?? catalog.balance },
  }) as PackCatalog;
}

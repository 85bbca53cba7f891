// What depends on a build's level. Formulas decide that, so the linker is asked.
import type { PackCatalog } from '@quintain/catalog';
import { linkParty } from '@quintain/compiler';
import { equippedId, type Build, type Equipped, type ListedSkill } from '@quintain/model';
import { catalogWith } from './catalog-view';

export interface AtLevel {
  readonly had: readonly string[];
  /** Those that the build lists for other levels only. */
  readonly barred: readonly string[];
}

export function equippedAtLevel(catalog: PackCatalog, id: string, field: 'items' | 'passives'): AtLevel {
  const list: readonly Equipped[] = catalog.entry('builds', id)![field];
  if (list.every((one) => typeof one === 'string')) return { had: list, barred: [] };
  const places = [...linkParty(catalog, id).loadouts[0]!.paths.values()].map((path) => path.slice(2).join());
  const had = list.filter((_, index) => places.includes([field, index].join())).map(equippedId);
  return { had, barred: list.map(equippedId).filter((one) => !had.includes(one)) };
}

/** How many sockets the skill's level unlocks. */
export function socketsOf(catalog: PackCatalog, id: string, listed: ListedSkill): number {
  const { supportSlotLevels: levels, caps } = catalog.balance;
  const { level } = listed;
  const most = Math.min(caps.supportSlots, levels.length);
  if (typeof level === 'number') {
    const firstLocked = levels.findIndex((unlocksAt) => unlocksAt > level);
    return firstLocked < 0 ? most : Math.min(most, firstLocked);
  }
  const supports = catalog.ids('supports').slice(0, most);
  const filled: Build = { ...catalog.entry('builds', id)!, skills: [{ ...listed, supports }] };
  const { locked } = linkParty(catalogWith(catalog, id, filled), id).loadouts[0]!;
  return locked[0]?.source.supportSlot ?? supports.length;
}

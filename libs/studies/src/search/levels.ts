// What depends on a build's level. Formulas decide that, so the linker is asked.
import type { PackCatalog } from '@quintain/catalog';
import { linkParty } from '@quintain/compiler';
import { equippedId, type Build, type Equipped, type ListedSkill } from '@quintain/model';
import { catalogWith } from './catalog-view';

export interface AtLevel {
  readonly had: readonly string[];
  /** Those that are for other levels only, in this build or else in every build that lists them. */
  readonly barred: readonly string[];
}

type Field = 'items' | 'passives';

/** Those of the list that the build would have at its level. */
function takenOf(catalog: PackCatalog, id: string, field: Field, list: readonly Equipped[]): string[] {
  if (list.every((one) => typeof one === 'string')) return [...list];
  const view = catalogWith(catalog, id, { ...catalog.entry('builds', id)!, [field]: list });
  const places = new Set(
    [...linkParty(view, id).loadouts[0]!.paths.values()].map((path) => path.slice(2).join()),
  );
  return list.filter((_, index) => places.has([field, index].join())).map(equippedId);
}

export function equippedAtLevel(catalog: PackCatalog, id: string, field: Field): AtLevel {
  const own: readonly Equipped[] = catalog.entry('builds', id)![field];
  const had = takenOf(catalog, id, field, own);
  const owned = new Set(own.map(equippedId));
  const others = catalog
    .ids('builds')
    .flatMap((other): readonly Equipped[] => catalog.entry('builds', other)![field])
    .filter((one) => !owned.has(equippedId(one)));
  const gated = others.filter((one) => typeof one !== 'string');
  const open = new Set([
    ...had,
    ...others.filter((one) => typeof one === 'string'),
    ...takenOf(catalog, id, field, gated),
  ]);
  return { had, barred: [...owned, ...gated.map(equippedId)].filter((one) => !open.has(one)) };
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

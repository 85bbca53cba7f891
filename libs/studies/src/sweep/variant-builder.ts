import { formatValue, valueAt, type PackCatalog } from '@quintain/catalog';
import { equippedId, type Written } from '@quintain/model';

/** In lower case, since a slot is the same in any. */
export function slotOf(catalog: PackCatalog, item: string): string | undefined {
  return catalog.entry('items', item)?.slot.toLowerCase();
}

/** Collects the overrides that change what builds have socketed and equipped. */
export class VariantBuilder {
  readonly set = new Map<string, Written>();

  constructor(private readonly catalog: PackCatalog) {}

  /** Returns false, and changes nothing, if the build does not list the skill. */
  changeSupports(
    build: string,
    skill: string,
    change: (supports: readonly string[]) => readonly string[],
  ): boolean {
    const skills = this.catalog.entry('builds', build)?.skills ?? [];
    const slot = skills.findIndex((listed) => listed.skill === skill);
    if (slot >= 0) this.change(`builds.${build}.skills.${slot}.supports`, skills[slot]!.supports, change);
    return slot >= 0;
  }

  /** Whatever the build wears in the slot, at any level, makes way. */
  wear(build: string, slot: string, chosen: readonly string[]): void {
    const { catalog } = this;
    const path = `builds.${build}.items`;
    const { type, held = [] } = valueAt(catalog, ['builds', build, 'items']);
    const current = (this.set.get(path) ?? formatValue(type, held)) as readonly (string | { id: string })[];
    const kept = current.filter((item) => slotOf(catalog, equippedId(item)) !== slot.toLowerCase());
    this.set.set(path, [...kept, ...chosen]);
  }

  private change(
    path: string,
    written: readonly string[],
    change: (ids: readonly string[]) => readonly string[],
  ): void {
    const current = this.set.get(path);
    this.set.set(path, change(Array.isArray(current) ? (current as string[]) : written));
  }
}

import { valueAt, type PackCatalog } from '@quintain/catalog';
import { linkParty } from '@quintain/compiler';
import type { BuildRequest, BuildSlots, SlotGroup } from '@quintain/contracts';
import { append, equippedId, isFormula, LIMITS, MAIN_LANE, Refusal } from '@quintain/model';
import type { Build, Equipped, Written } from '@quintain/model';
import type { StoredPack } from '@quintain/store';
import { PackSet } from '@quintain/studies';

type Listing = Pick<SlotGroup, 'path' | 'list' | 'held'>;

/** Reads one build's lists as they are written, so that a changed list keeps all else that it says. */
class SlotReader {
  private activePaths?: ReadonlySet<string>;

  constructor(
    private readonly catalog: PackCatalog,
    private readonly id: string,
    private readonly build: Build,
  ) {}

  written(...path: SlotGroup['path']): Written {
    return valueAt(this.catalog, ['builds', this.id, ...path]).written;
  }

  /** Where the build writes each thing that it has at its level. */
  private get active(): ReadonlySet<string> {
    return (this.activePaths ??= new Set(
      Array.from(linkParty(this.catalog, this.id).loadouts[0]!.paths.values(), (path) =>
        path.slice(2).join(),
      ),
    ));
  }

  private listing(path: SlotGroup['path'], entries: readonly Equipped[]): Listing {
    const held = entries.map((entry, index) => {
      const when = typeof entry === 'string' ? true : (entry.when ?? true);
      const id = equippedId(entry);
      return isFormula(when)
        ? { id, index, when: when.formula, isActive: this.active.has([...path, index].join()) }
        : { id, index, isActive: when };
    });
    return { path, list: [this.written(...path) ?? []].flat(), held };
  }

  items(): SlotGroup[] {
    const { catalog } = this;
    const bySlot = new Map<string, string[]>();
    for (const id of catalog.ids('items')) append(bySlot, catalog.entry('items', id)!.slot.toLowerCase(), id);
    const rooms = new Map(
      Object.entries(catalog.balance.slots).map(([slot, room]) => [slot.toLowerCase(), room]),
    );
    const worn = this.listing(['items'], this.build.items);
    return [...bySlot].map(([of, options]) => {
      const held = worn.held.filter(({ id }) => options.includes(id));
      return { section: 'items', of, ...worn, held, hasRoom: held.length < (rooms.get(of) ?? 1), options };
    });
  }

  supports(): SlotGroup[] {
    const { skills } = this.build;
    return skills.flatMap(({ skill, level, supports }, place): SlotGroup[] => {
      // A skill that is listed twice has the supports of its first entry.
      if (skill === undefined || skills.findIndex((listed) => listed.skill === skill) < place) return [];
      const nextAt = this.catalog.balance.supportSlotLevels[supports.length] ?? Infinity;
      const listing = this.listing(['skills', place, 'supports'], supports);
      return [
        {
          section: 'supports',
          of: skill,
          ...listing,
          hasRoom: nextAt <= (typeof level === 'number' ? level : LIMITS.level),
          options: null,
        },
      ];
    });
  }

  others(): SlotGroup[] {
    const { catalog, build } = this;
    const passives = catalog
      .ids('passives')
      .filter((id) => [undefined, build.class].includes(catalog.entry('passives', id)!.class));
    return (['passives', 'imprints'] as const).map((section) => ({
      section,
      of: '',
      ...this.listing([section], build[section]),
      hasRoom: true,
      options: section === 'passives' ? passives : null,
    }));
  }
}

export function buildSlots(content: StoredPack, { build: id, set }: BuildRequest): BuildSlots {
  const catalog = new PackSet({ content }).catalog(set);
  const build = catalog.entry('builds', id);
  if (!build) throw new Refusal(catalog.diagnosticsOf('builds', id));
  const reader = new SlotReader(catalog, id, build);
  const groups = [...reader.items(), ...reader.supports(), ...reader.others()];
  return {
    class: build.class ?? null,
    description: catalog.presentation('builds', id).description ?? null,
    rotation: build.skills.map(({ skill, lane }, place) => ({
      skill: skill ?? null,
      lane: (skill === undefined ? lane : catalog.entry('skills', skill)?.lane) ?? MAIN_LANE,
      level: reader.written('skills', place, 'level'),
      when: reader.written('skills', place, 'when'),
    })),
    groups: groups.filter(({ section, options }) => (options ?? catalog.ids(section)).length > 0),
  };
}

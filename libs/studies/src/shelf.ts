import { loadCatalog, parsePack, type Pack, type PackCatalog } from '@quintain/catalog';
import { linkScenario } from '@quintain/compiler';
import type { Selection } from '@quintain/contracts';
import { ENGINE_VERSION, Refusal, type Diagnostic, type Written } from '@quintain/model';
import { keyed, type Keyed, type SourceRef } from '@quintain/simulation';
import { createLRU } from 'lru.min';

export interface StudyPack {
  readonly version: string;
  readonly files: Readonly<Record<string, string>>;
}

/** By role: `content`, or `before` and `after` for a comparison. */
export type StudyPacks = Readonly<Record<string, StudyPack>>;
export type Overrides = Readonly<Record<string, Written>>;

/** Every turn of a study needs its packs again. */
const parsedPacks = createLRU<string, Pack>({ max: 4 });

/** The packs that a study was given. */
export class Shelf {
  constructor(private readonly packs: StudyPacks) {}

  has(role: string): boolean {
    return Object.hasOwn(this.packs, role);
  }

  versions(role = 'content'): { engine: string; content: string } {
    return { engine: ENGINE_VERSION, content: this.packs[role]!.version };
  }

  catalog(overrides: Overrides, role = 'content'): PackCatalog {
    const { version, files } = this.packs[role]!;
    // A lone file's name is not part of its version, but diagnostics show it.
    const key = `${version}/${Object.keys(files)[0]}`;
    const pack = parsedPacks.get(key) ?? parsePack(files);
    parsedPacks.set(key, pack);
    return loadCatalog(pack, overrides);
  }
}

/** A build or party against an encounter, ready to be asked for. */
export interface Matchup extends Keyed {
  readonly members: readonly string[];
  readonly warnings: readonly Diagnostic[];
  /** Where the build or party is defined. */
  readonly path: string;
}

/** `alike` may differ from the catalog in its builds only. Many matchups that share one are linked sooner. */
export function linkMatchup(
  catalog: PackCatalog,
  build: string,
  encounter: string,
  alike = catalog,
): Matchup {
  const { scenario, members, warnings } = linkScenario(catalog, { build, encounter }, alike);
  return { ...keyed(scenario), members, warnings, path: `${sideSection(catalog, build)}.${build}` };
}

/** What provenance calls a source. */
export function shareName({ members, path }: Matchup, { member, id }: SourceRef): string {
  return path.startsWith('parties.') ? `${members[member]}/${id}` : id;
}

export function sideSection(catalog: PackCatalog, build: string): 'builds' | 'parties' {
  return catalog.defines('parties', build) ? 'parties' : 'builds';
}

/** The ids of the builds that a build's or party's id stands for. */
export function buildsIn(catalog: PackCatalog, build: string): string[] {
  if (sideSection(catalog, build) === 'builds') return [build];
  return [...new Set(catalog.entry('parties', build)?.members.map((member) => member.build))];
}

/** For bad input that spoils only one cell of a study. */
export function orRefusal<Value>(attempt: () => Value): Value | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Refuses an id that is absent or was dropped. */
export function requireEntry(catalog: PackCatalog, section: PlainSection, id: string): void {
  const actual = section === 'builds' ? sideSection(catalog, id) : section;
  if (!catalog.entry(actual, id)) throw new Refusal(catalog.diagnosticsOf(actual, id));
}
type PlainSection = 'builds' | 'encounters' | 'supports' | 'items';

/** `all` includes dropped entries, so that a study reports them instead of passing over them. */
export function selectIds(
  catalog: PackCatalog,
  section: PlainSection,
  selection: Selection,
): readonly string[] {
  if (selection !== 'all') {
    for (const id of selection) requireEntry(catalog, section, id);
    return [...new Set(selection)];
  }
  const ids = catalog.definedIds(section);
  if (ids.length === 0) throw Refusal.of('invalid-value', section, `The pack has no ${section}.`);
  return ids;
}

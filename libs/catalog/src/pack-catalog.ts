import { mentionsIn } from '@quintain/model';
import type {
  Ruleset,
  Balance,
  Catalog,
  Diagnostic,
  Entries,
  Path,
  Place,
  Presentation,
  Section,
} from '@quintain/model';
import { canonical, didYouMean } from './names';
import type { Entry, Pack } from './pack';
import { NO_PRESENTATION, type Reading } from './reading/entry-reader';
import { noSuchEntry, type Links } from './reading/links';
import type { PackNames } from './reading/own-names';
import { childOf, nearest, placeOf, type Node } from './syntax/nodes';
import { keyOf, SECTIONS, type PackSection } from './tables/sections';
import type { Suite } from './tables/suites';
import { KNOBS } from './tables/tuning';

/** An inherited or aliased value is read many times, but written once. */
function withoutEchoes(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const seen = new Set<string>();
  return diagnostics.filter(({ severity, file, line, column, message }) => {
    if (severity === 'error' || file === undefined) return true;
    const identity = `${file}:${line}:${column}:${message}`;
    return !seen.has(identity) && seen.add(identity);
  });
}

export class PackCatalog implements Catalog {
  private knobs: Balance | undefined;
  private allDiagnostics: readonly Diagnostic[] | undefined;
  private readOfOthers: ReadonlySet<string> | undefined;
  private unknownKnobs: readonly Diagnostic[] | undefined;
  private readonly idLists = new Map<PackSection, readonly string[]>();

  constructor(
    readonly pack: Pack,
    readonly links: Links,
    readonly names: PackNames,
    /** Readings laid over those of `links`. Each is present, and changes no other entry's standing. */
    private readonly changed: ReadonlyMap<string, Reading> = new Map(),
  ) {}

  get balance(): Balance {
    this.knobs ??= Object.fromEntries(
      Object.keys(KNOBS).map((knob) => [knob, this.reading('balance', knob)!.value]),
    ) as Balance;
    return this.knobs;
  }

  get ruleset(): Ruleset {
    return this.names.ruleset;
  }

  /** Only the pack's own. */
  get sharedStats(): ReadonlySet<string> {
    if (this.readOfOthers) return this.readOfOthers;
    const referrers = this.ruleset.own.stats.flatMap(
      ({ id }) => this.links.referrers.get(keyOf('stats', id)) ?? [],
    );
    const mentions = [...new Set([...referrers, ...this.changed.keys()])].flatMap((key) =>
      mentionsIn(this.readingAt(key)!.value),
    );
    const stats = mentions.flatMap((one) =>
      one.kind === 'name' && one.name === 'stat' && one.of !== 'self' ? one.id! : [],
    );
    return (this.readOfOthers = new Set(stats));
  }

  get diagnostics(): readonly Diagnostic[] {
    this.allDiagnostics ??= withoutEchoes([
      ...this.pack.diagnostics,
      ...[...new Set([...this.links.readings.keys(), ...this.changed.keys()])].flatMap((key) =>
        this.own(key),
      ),
    ]);
    return this.allDiagnostics;
  }

  reading(section: PackSection, id: string): Reading | undefined {
    return this.readingAt(keyOf(section, id));
  }

  /** As written, without what it inherits. */
  readonly written = (section: PackSection, id: string): Entry | undefined =>
    this.reading(section, id)?.entry;

  /** The held value of any entry that is present. */
  held(section: PackSection, id: string): unknown {
    const key = keyOf(section, id);
    return this.isDropped(key) ? undefined : this.readingAt(key)?.value;
  }

  entry<S extends Section>(section: S, id: string): Entries[S] | undefined {
    return this.held(section, id) as Entries[S] | undefined;
  }

  suite(id: string): Suite | undefined {
    return this.held('suites', id) as Suite | undefined;
  }

  /** Present or dropped. */
  definedIds(section: PackSection): readonly string[] {
    const added = [...this.changed]
      .filter(([key, { entry }]) => entry.section === section && !this.links.readings.has(key))
      .map(([, { entry }]) => entry.id);
    return [...(this.links.ids.get(section) ?? []), ...added];
  }

  ids(section: PackSection): readonly string[] {
    let ids = this.idLists.get(section);
    if (!ids) {
      ids = this.definedIds(section).filter((id) => !this.isDropped(keyOf(section, id)));
      this.idLists.set(section, ids);
    }
    return ids;
  }

  presentation(section: PackSection, id: string): Presentation {
    return this.reading(section, id)?.presentation ?? NO_PRESENTATION;
  }

  defines(section: PackSection, id: string): boolean {
    return this.reading(section, id) !== undefined;
  }

  diagnosticsOf(section: PackSection, id: string): readonly Diagnostic[] {
    if (section === 'balance') {
      // A misspelled knob or section, or a name that cannot be used, may have been meant for any fight.
      this.unknownKnobs ??= [
        ...this.pack.diagnostics.filter(
          ({ path, code, severity }) =>
            path.startsWith('balance.') || (code === 'unknown-field' && severity === 'error'),
        ),
        ...[...this.names.faults.keys()].flatMap((key) => this.own(key)),
      ];
      return [...this.own(keyOf(section, id.split('.')[0]!)), ...this.unknownKnobs];
    }
    const key = keyOf(section, id);
    if (!this.readingAt(key)) {
      const message = noSuchEntry(
        section,
        id,
        didYouMean(id, this.links.namesFor(section, section === 'builds')),
      );
      const unread = this.pack.diagnostics.filter(({ path }) => path === section);
      return [{ severity: 'error', code: 'unknown-reference', message, path: key }, ...unread];
    }
    if (!this.isDropped(key)) return this.own(key);
    const causes = new Set([key]);
    for (const cause of causes) {
      for (const { key: needed } of this.readingAt(cause)!.references)
        if (this.isDropped(needed)) causes.add(needed);
    }
    // The first cause leads, since that is the one to fix.
    return [...causes].reverse().flatMap((cause) => this.own(cause));
  }

  writes([section, id, ...steps]: Path): boolean {
    return (
      steps.reduce<Node | undefined>(childOf, this.reading(section as PackSection, String(id))?.node) !==
      undefined
    );
  }

  locate([name, ...steps]: Path): Place {
    const section = canonical(SECTIONS, String(name)) as PackSection | undefined;
    const reading = section && this.reading(section, section === 'tags' ? '' : String(steps.shift()));
    if (!reading) return {};
    const found = nearest(reading.node, steps);
    return placeOf(found === reading.node ? (reading.entry.idNode ?? found) : found);
  }

  private readingAt(key: string): Reading | undefined {
    return this.changed.get(key) ?? this.links.readings.get(key);
  }

  private isDropped(key: string): boolean {
    return this.links.dropped.has(key) && !this.changed.has(key);
  }

  private own(key: string): readonly Diagnostic[] {
    const diagnostics = this.readingAt(key)?.diagnostics ?? [];
    const broken = this.changed.has(key) ? [] : this.links.brokenReferencesOf(key);
    return broken.length === 0 ? diagnostics : [...diagnostics, ...broken];
  }
}

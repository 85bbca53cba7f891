import type { Balance } from './balance';
import type * as Defined from './definitions';
import type { Diagnostic, Path, Place } from './diagnostics';
import type { Ruleset } from './ruleset';

/** What an entry of each section holds. */
export interface Entries {
  stats: Defined.OwnStat;
  damageTypes: Defined.DamageTypeTuning;
  resources: Defined.ResourceTuning;
  curves: Defined.Curve;
  tables: Defined.HitTable;
  attacks: Defined.VerbTuning;
  spells: Defined.SpellTuning;
  skills: Defined.Skill;
  supports: Defined.Support;
  items: Defined.Item;
  sets: Defined.ItemSet;
  passives: Defined.Passive;
  imprints: Defined.Emitter;
  classes: Defined.CharacterClass;
  affixes: Defined.Emitter;
  statuses: Defined.Status;
  monsters: Defined.Monster;
  builds: Defined.Build;
  parties: Defined.Party;
  encounters: Defined.Encounter;
}
export type Section = keyof Entries;

/** For people. Kept apart from entries, so that it can never reach a fight or a result's key. */
export interface Presentation {
  readonly name?: string;
  readonly description?: string;
  readonly icon?: string;
  readonly labels: readonly string[];
}

/** A checked pack. A dropped entry is absent, and every reference in an entry that is present holds. */
export interface Catalog {
  /** A faulty knob holds its default here; `diagnosticsOf('balance', knob)` has its error. */
  readonly balance: Balance;
  readonly ruleset: Ruleset;
  /** The stats that some formula reads of another actor, through `target.` or `owner.`. */
  readonly sharedStats: ReadonlySet<string>;
  /** Everything found while loading. */
  readonly diagnostics: readonly Diagnostic[];

  /** Every verb and spell has an entry, tuned or not, unless its tuning is faulty. */
  entry<S extends Section>(section: S, id: string): Entries[S] | undefined;
  /** The ids of the entries that are present, in the pack's order. */
  ids(section: Section): readonly string[];
  presentation(section: Section, id: string): Presentation;
  /**
   * The warnings of a present entry, with those of what it extends. For a dropped entry, its errors and
   * those that led there. For an id that was never defined, `unknown-reference`, with any close name.
   */
  diagnosticsOf(section: Section | 'balance', id: string): readonly Diagnostic[];
  /** Whether the pack has this entry, present or dropped. */
  defines(section: Section, id: string): boolean;
  /** Whether the pack gives this value, and does not leave it to its default. */
  writes(path: Path): boolean;
  /** Where this value, or else its nearest parent, is written. */
  locate(path: Path): Place;
}

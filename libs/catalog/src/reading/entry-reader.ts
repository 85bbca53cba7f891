import { LIMITS, Refusal, type Diagnostic, type Presentation } from '@quintain/model';
import type { Entry } from '../pack';
import { childOf, quote, type Node } from '../syntax/nodes';
import { entryField, keyOf, pathOf, type PackSection } from '../tables/sections';
import { extend, parentOf } from './inheritance';
import { ValueReader, type Reference } from './value-reader';
import type { Vocabulary } from './vocabulary';

/** An entry read on its own. Whether its references hold is settled afterward. */
export interface Reading {
  readonly entry: Entry;
  /** As written, with what it inherits. */
  readonly node?: Node;
  readonly value: unknown;
  readonly presentation: Presentation;
  readonly faulty: boolean;
  readonly diagnostics: readonly Diagnostic[];
  readonly references: readonly Reference[];
}

export const NO_PRESENTATION: Presentation = { labels: [] };

/** Their entries are not records, and so have no names or labels. */
export const BARE_SECTIONS: ReadonlySet<PackSection> = new Set(['balance', 'tags', 'curves', 'tables']);

function split(entry: Entry, held: unknown): Pick<Reading, 'value' | 'presentation'> {
  if (BARE_SECTIONS.has(entry.section) || held === undefined) {
    return { value: held, presentation: NO_PRESENTATION };
  }
  const {
    name,
    description,
    icon,
    labels,
    extends: _,
    ...value
  } = held as Presentation & Record<string, unknown>;
  // The two ways of scaling exclude each other, so the pack's replaces a spell's own.
  if (childOf(entry.node, 'damagePerLevel') && !childOf(entry.node, 'damageByLevel'))
    delete value.damageByLevel;
  return { value, presentation: { name, description, icon, labels } };
}

/** Reads entries, each after what it extends. */
export class EntryReader {
  readonly readings = new Map<string, Reading>();
  private nodesRead = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    /** An earlier reading that still stands. */
    private readonly unchanged: (key: string) => Reading | undefined = () => undefined,
  ) {}

  read(entry: Entry): void {
    const unread = new Set<Entry>();
    let next: Entry | undefined = entry;
    for (; next && !unread.has(next) && !this.readingOf(next); next = parentOf(next, this.vocabulary.entry)) {
      unread.add(next);
    }
    const line = [...unread];
    const cycle = next && unread.has(next) ? line.splice(line.indexOf(next)) : [];
    for (const member of cycle) this.readOne(member, undefined, true);
    for (const member of line.reverse()) {
      const parent = parentOf(member, this.vocabulary.entry);
      this.readOne(member, parent && this.readingOf(parent), false);
    }
  }

  private readingOf({ section, id }: Entry): Reading | undefined {
    const key = keyOf(section, id);
    return this.readings.get(key) ?? this.unchanged(key);
  }

  private readOne(entry: Entry, parent: Reading | undefined, inCycle: boolean): void {
    const { section, id } = entry;
    const reader = new ValueReader(this.vocabulary, pathOf(section, id));
    const node = parent ? extend(parent.node, entry.node!) : entry.node;
    const held = reader.readField(entryField(section, id, this.vocabulary.ruleset), node);
    const misnamed = this.vocabulary.index.names.faults.get(keyOf(section, id));
    if (misnamed) reader.report(entry.idNode ?? node, misnamed);
    let { diagnostics, references } = reader;
    const link = references.find(({ path }) => path === `${keyOf(section, id)}.extends`);
    if (link && (!parent || parent.faulty)) {
      // Without a sound parent, a fault in what the entry does not write itself is only an echo.
      const isOwn = ({ path }: { path: string }): boolean =>
        path
          .slice(keyOf(section, id).length + 1)
          .split('.')
          .reduce<Node | undefined>(childOf, entry.node) !== undefined;

      const message = `${quote(id)} extends itself, through ${quote(link.id)}.`;
      if (inCycle) reader.report(link.node, { message }, 'extends');
      references = references.filter(isOwn);
      diagnostics = diagnostics.filter(isOwn);
    }
    const faulty = reader.errors > 0 || (link !== undefined && (!parent || parent.faulty));
    this.readings.set(keyOf(section, id), {
      entry,
      node,
      ...split(entry, held),
      faulty,
      diagnostics,
      references,
    });
    this.nodesRead += reader.nodesRead;
    if (this.nodesRead > LIMITS.packNodes) {
      const message = `With what its entries inherit, the pack has more than the limit of ${LIMITS.packNodes} nodes.`;
      throw Refusal.of('limit-exceeded', pathOf(section, id), message);
    }
  }
}

import { Refusal, type Field, type Written } from '@quintain/model';
import { rivalKeys, type Entry } from '../pack';
import { ancestorsOf, inheritedBy } from '../reading/inheritance';
import { packNames, type PackNames } from '../reading/own-names';
import type { EntryIndex } from '../reading/vocabulary';
import { childOf, describe, fromWritten, list, mapping, pairOf, quote, withPair } from '../syntax/nodes';
import type { List, Node } from '../syntax/nodes';
import { NAMING_SECTIONS, entryField, keyOf, SECTIONS, type PackSection } from '../tables/sections';
import { addressOf, addressPath, badPath, noSuchItem, opened, stepAlong, whyNoStep } from './paths';
import type { Address, PackPath } from './paths';

export interface Edit {
  readonly path: PackPath;
  /** Without one, what is at the path is deleted. */
  readonly value?: Written;
  /** A new id for the entry at the path, in place of a value. */
  readonly rename?: string;
  /** Whether what refers to a renamed entry follows it, as it does by default. */
  readonly references?: boolean;
}

function withItem(node: List, index: number, item: Node | undefined): List {
  return { ...node, items: item ? node.items.toSpliced(index, 1, item) : node.items.toSpliced(index, 1) };
}

/** Puts one value into an entry, copying only the nodes on the way to it. */
class Placement {
  /** The steps that were taken, with positions for items' ids, which the value may replace. */
  readonly taken: string[] = [];

  constructor(
    private readonly address: Address,
    private readonly value: Node | undefined,
  ) {}

  into(
    field: Field,
    own: Node | undefined,
    inherited: Node | undefined,
    steps = this.address.steps,
  ): Node | undefined {
    const [text] = steps;
    if (text === undefined) return this.value;
    // An inherited map merges, so the edit can stand alone. A list replaces, so it is copied whole.
    const node = opened(field, own ?? (inherited?.kind === 'map' ? mapping() : inherited));
    const [step, rest] = stepAlong(field.type, node, steps, true);
    if (!step) throw this.refusal(whyNoStep(field.type, node, text));
    const { name } = step;
    this.taken.push(String(name));
    const container = node ?? (typeof name === 'number' ? list([]) : mapping());

    if (typeof name === 'number' && container.kind === 'list') {
      const { items } = container;
      if (name > items.length) throw this.refusal(noSuchItem(items.length));
      const item = this.into(step.field, items[name], undefined, rest);
      return item === items[name] ? own : withItem(container, name, item);
    }
    if (typeof name === 'string' && container.kind === 'map') {
      const pair = field.type.kind === 'map' ? container.pairs.get(name) : pairOf(container, name);
      const value = this.into(step.field, pair?.value, childOf(inherited, name), rest);
      return value === pair?.value ? own : withPair(container, pair ? String(pair.key.value) : name, value);
    }
    if (!this.value) return own;
    throw this.refusal(`The pack has ${describe(container)} before ${quote(text)}. Set that value whole.`);
  }

  private refusal(reason: string): Refusal {
    return badPath(addressPath(this.address), reason);
  }
}

/** A pack with edits laid over it. A deleted entry has no node. */
export class Draft implements EntryIndex {
  readonly changed = new Map<string, Entry>();

  private ownNames: PackNames | undefined;

  constructor(private readonly base: EntryIndex) {
    this.ownNames = base.names;
  }

  readonly written = (section: PackSection, id: string): Entry | undefined => {
    const entry = this.changed.get(keyOf(section, id)) ?? this.base.written(section, id);
    return entry?.node || SECTIONS[section].fixed ? entry : undefined;
  };

  get names(): PackNames {
    return (this.ownNames ??= packNames(
      [...NAMING_SECTIONS].flatMap((section) => {
        const added = [...this.changed.values()].flatMap((entry) =>
          entry.section === section ? entry.id : [],
        );
        return [...new Set([...this.base.definedIds(section), ...added])].flatMap(
          (id) => this.written(section, id) ?? [],
        );
      }),
    ));
  }

  change(entry: Entry): void {
    this.changed.set(keyOf(entry.section, entry.id), entry);
    if (NAMING_SECTIONS.has(entry.section)) this.ownNames = undefined;
  }

  definedIds(section: PackSection): readonly string[] {
    return this.base.definedIds(section);
  }

  /**
   * Parents go first, so that an heir which copies a list takes it as edited. Otherwise in order.
   * Returns where values were set.
   */
  applyAll(edits: readonly Edit[]): Address[] {
    const placed = edits.map(({ path, value }) => {
      const isEntry =
        typeof value === 'object' &&
        value !== null &&
        (!Array.isArray(value) || /^tables\b/i.test(String(path)));
      const address = addressOf(this, path, isEntry);
      const node = value === undefined ? undefined : fromWritten(value);
      if (!this.written(address.section, address.id)) this.create(address, node!);
      return { address, node };
    });
    const depths = new Map<Entry, number>();
    const depthOf = ({ section, id }: Address): number => {
      const entry = this.written(section, id)!;
      if (!depths.has(entry)) depths.set(entry, ancestorsOf(entry, this.written).length);
      return depths.get(entry)!;
    };
    placed.sort((a, b) => depthOf(a.address) - depthOf(b.address));
    return placed.flatMap(({ address, node }) => {
      const steps = this.apply(address, node);
      return node ? [{ ...address, steps }] : [];
    });
  }

  private create({ section, id }: Address, node: Node): void {
    const key = keyOf(section, id);
    if (rivalKeys(section, id).length > 1 && (this.written('builds', id) ?? this.written('parties', id))) {
      throw Refusal.of('duplicate-id', key, `A build and a party cannot both have the id ${quote(id)}.`);
    }
    this.change({ section, id, node });
  }

  private apply(address: Address, value: Node | undefined): string[] {
    const { section, id } = address;
    const entry = this.changed.get(keyOf(section, id)) ?? this.base.written(section, id)!;
    const placement = new Placement(address, value);
    const node = placement.into(
      entryField(section, id, this.names.ruleset),
      entry.node,
      inheritedBy(entry, this.written),
    );
    this.change({ ...entry, node });
    return placement.taken;
  }
}

// An edit arrives as JSON, where `1.50`, `0xFF` and `yes` are text whether or not the pack puts them in quotes.
import type { Entry } from '../pack';
import { childOf, sameData, SourceFile, type Node, type Scalar } from '../syntax/nodes';

/** What some reader of YAML takes for other than text, unless it is in quotes. */
const DOUBTFUL = /^(?:[-+]?[.\d][\w.:+-]*(?<!s|min|h)|y|n|yes|no|on|off|true|false|null)$/i;

/** A scalar goes by its text, and by the name of the nearest field. */
const keyOf = (field: string, { value }: Scalar): string => `${field}\n${value}`;

function mapScalars(node: Node, change: (field: string, found: Scalar) => Scalar, field = ''): Node {
  if (node.kind === 'scalar')
    return typeof node.value === 'string' && DOUBTFUL.test(node.value) ? change(field, node) : node;
  if (node.kind === 'list')
    return { ...node, items: node.items.map((item) => mapScalars(item, change, field)) };
  const pairs = Array.from(
    node.pairs,
    ([name, pair]) => [name, { ...pair, value: mapScalars(pair.value, change, name) }] as const,
  );
  return { ...node, pairs: new Map(pairs) };
}

function sharedFields(a: Node, b: Node): number {
  return [...(a.kind === 'map' ? a.pairs : [])].filter(([name, { value }]) => {
    const other = childOf(b, name);
    return other && sameData(value, other);
  }).length;
}

/** Gives a value that was moved or copied the spelling that it has in the pack. */
export class Spellings {
  private readonly sections = new Map<string, Map<string, Map<Entry, Scalar>>>();

  constructor(private readonly entries: ReadonlyMap<string, Entry>) {}

  /** Where entries differ, the entry's own spelling decides, and then that of the entry most like it. */
  restore(entry: Entry): Entry {
    const { section, id, node } = entry;
    const likeness = (other: Entry): number =>
      other.id === id ? Number.MAX_VALUE : sharedFields(node!, other.node!);
    const respell = (field: string, found: Scalar): Scalar => {
      const sources = found.file ? [] : [...(this.of(section).get(keyOf(field, found)) ?? [])];
      if (sources.some(([, { spelling }]) => spelling !== sources[0]![1].spelling))
        sources.sort(([a], [b]) => likeness(b) - likeness(a));
      return sources[0]?.[1] ?? found;
    };
    return node ? { ...entry, node: mapScalars(node, respell) } : entry;
  }

  private of(section: string): Map<string, Map<Entry, Scalar>> {
    const found = this.sections.get(section) ?? new Map<string, Map<Entry, Scalar>>();
    if (this.sections.has(section)) return found;
    for (const entry of this.entries.values()) {
      if (entry.section !== section || !entry.node) continue;
      mapScalars(entry.node, (field, written) => {
        const { value, bare, file, start, end } = written;
        const spelling = file instanceof SourceFile ? file.text.slice(start, end) : undefined;
        const sources = found.get(keyOf(field, written)) ?? new Map<Entry, Scalar>();
        found.set(
          keyOf(field, written),
          sources.set(entry, { kind: 'scalar', value, bare, spelling, start: 0, end: 0 }),
        );
        return written;
      });
    }
    this.sections.set(section, found);
    return found;
  }
}

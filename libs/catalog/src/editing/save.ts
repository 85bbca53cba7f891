import { append, Refusal } from '@quintain/model';
import { loadCatalog } from '../load';
import { canonical } from '../names';
import { type Entry, type Pack, type PackFiles } from '../pack';
import {
  isNull,
  list,
  mapping,
  sameData,
  scalar,
  textOf,
  withPair,
  type Mapping,
  type Node,
} from '../syntax/nodes';
import { parseFile, type ParsedFile } from '../syntax/parse-file';
import { keyOf, SECTIONS, type PackSection } from '../tables/sections';
import { Draft, type Edit } from './draft';
import { follow } from './paths';
import { Rewriter } from './rewriter';

/** One place where a section is written. */
interface Site {
  readonly parsed: ParsedFile;
  readonly document: number;
  readonly name: string;
}

function parseAlone(path: string, text: string): ParsedFile {
  return parseFile(path, text, { nodes: 0, faults: [] });
}

function withEntries(
  node: Node | undefined,
  section: PackSection,
  changes: ReadonlyMap<string, Entry>,
  added: readonly Entry[],
): Node {
  const { fixed } = SECTIONS[section];
  const pairs = new Map(node?.kind === 'map' ? node.pairs : []);
  for (const [written, pair] of pairs) {
    const change = changes.get(keyOf(section, (fixed && canonical(fixed, written)) ?? written));
    if (change?.node) pairs.set(written, { key: pair.key, value: change.node });
    else if (change) pairs.delete(written);
  }
  for (const { id, node: value } of added) pairs.set(id, { key: scalar(id), value: value! });
  return node && pairs.size === 0 && node.kind !== 'map' ? node : mapping(pairs);
}

/** The documents of a pack's files, with changed entries put where they belong. */
class Documents {
  readonly edited = new Map<ParsedFile, Node[]>();
  private readonly files: ParsedFile[];
  private readonly sites = new Map<PackSection, Site[]>();

  constructor(private readonly pack: Pack) {
    this.files = [...pack.files];
    for (const parsed of pack.files) {
      parsed.documents.forEach((root, document) => {
        for (const name of root.kind === 'map' ? root.pairs.keys() : []) {
          const section = canonical(SECTIONS, name) as PackSection | undefined;
          if (section) append(this.sites, section, { parsed, document, name });
        }
      });
    }
  }

  putEntries(section: PackSection, changes: ReadonlyMap<string, Entry>): void {
    const added = [...changes.values()].filter(
      (entry) => entry.section === section && entry.node && !entry.idNode,
    );
    const home = added.length > 0 ? this.homeOf(section) : undefined;
    for (const site of this.sites.get(section) ?? []) {
      this.change(site, (node) => withEntries(node, section, changes, site === home ? added : []));
    }
  }

  /** Each tag stays in the list that has it. */
  putTags(wanted: Node = list([])): void {
    const itemsOf = (node: Node | undefined): readonly Node[] => (node?.kind === 'list' ? node.items : []);
    const kept = new Set(itemsOf(wanted).map(textOf));
    const had = new Set(itemsOf(this.pack.entries.get(keyOf('tags', ''))?.node).map(textOf));
    const added = itemsOf(wanted).filter((tag) => !had.has(textOf(tag)));
    const home = added.length > 0 ? this.homeOf('tags') : undefined;
    for (const site of this.sites.get('tags') ?? []) {
      this.change(site, (node) =>
        list([...itemsOf(node).filter((tag) => kept.has(textOf(tag))), ...(site === home ? added : [])]),
      );
    }
  }

  private change({ parsed, document, name }: Site, edit: (section: Node | undefined) => Node): void {
    const roots = this.edited.get(parsed) ?? [...parsed.documents];
    const root = roots[document]?.kind === 'map' ? roots[document] : mapping();
    roots[document] = withPair(root, name, edit(root.pairs.get(name)?.value));
    this.edited.set(parsed, roots);
  }

  /** Where a new entry goes: a file named for the section, else the last that has the section. */
  private homeOf(section: PackSection): Site {
    const isNamed = ({ file }: ParsedFile): boolean =>
      new RegExp(`(^|/)${section}\\.\\w+$`, 'i').test(file.path);
    const sites = this.sites.get(section) ?? [];
    const existing = sites.findLast((site) => isNamed(site.parsed)) ?? sites.at(-1);
    if (existing) return existing;
    const parsed =
      (this.pack.files.length === 1 ? this.files[0] : this.files.find(isNamed)) ??
      parseAlone(`${section}.yaml`, '');
    const last = parsed.documents.findLastIndex((root) => root.kind === 'map');
    const site = { parsed, document: last < 0 ? parsed.documents.length : last, name: section };
    append(this.sites, section, site);
    return site;
  }
}

function holdsExactly(path: string, text: string, roots: readonly Node[]): boolean {
  const filled = (documents: readonly Node[]): Node => list(documents.filter((root) => !isNull(root)));
  try {
    return sameData(filled(parseAlone(path, text).documents), filled(roots));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function rewrite(parsed: ParsedFile, roots: readonly Node[]): string {
  const rewriter = new Rewriter(parsed);
  roots.forEach((root, index) => {
    const old = parsed.documents[index];
    if (old) rewriter.update(old, root);
    else rewriter.append(root as Mapping);
  });
  const text = rewriter.result();
  const { path } = parsed.file;
  // YAML has more layouts than the rewriter knows, and a wrong file is worse than a refusal.
  if (text === parsed.file.text || holdsExactly(path, text, roots)) return text;
  const message = `This edit cannot be saved in the layout that ${path} has. Make it in a text editor.`;
  throw new Refusal([{ severity: 'error', code: 'invalid-value', message, path: '', file: path }]);
}

/** All of the pack's files, with these entries written into them. */
export function saveEntries(pack: Pack, changes: ReadonlyMap<string, Entry>): PackFiles {
  const documents = new Documents(pack);
  for (const section of new Set(Array.from(changes.values(), (entry) => entry.section))) {
    if (section === 'tags') documents.putTags(changes.get(keyOf(section, ''))!.node);
    else documents.putEntries(section, changes);
  }
  return Object.fromEntries([
    ...pack.files.map(({ file }) => [file.path, file.text]),
    ...Array.from(documents.edited, ([parsed, roots]) => [parsed.file.path, rewrite(parsed, roots)]),
  ]) as PackFiles;
}

/**
 * Sets and deletes values and entries, and keeps every other byte. A path to no known field is refused.
 * Values are not checked here: load the result for its diagnostics.
 */
export function editPack(pack: Pack, edits: readonly Edit[]): PackFiles {
  const draft = new Draft(loadCatalog(pack));
  for (const address of draft.applyAll(edits)) {
    const node = draft.written(address.section, address.id)?.node;
    if (node) follow(address, node);
  }
  return saveEntries(pack, draft.changed);
}

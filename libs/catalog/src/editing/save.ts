import { append, Refusal } from '@quintain/model';
import { loadCatalog } from '../load';
import { canonical } from '../names';
import { parsePack, type Entry, type Pack, type PackFiles } from '../pack';
import { childOf, list, mapping, scalar, textOf, withPair, type Node, type Pair } from '../syntax/nodes';
import { parseFile, type ParsedFile } from '../syntax/parse-file';
import { keyOf, SECTIONS, type PackSection } from '../tables/sections';
import { Draft, type Edit } from './draft';
import { follow } from './paths';
import { renameEntries } from './rename';
import { rewrite } from './rewriter';
import { Spellings } from './spelling';

/** The pack is read anew at each turn between renames and other edits. */
const MOST_RUNS = 10;

/** One place where a section is written. */
interface Site {
  readonly parsed: ParsedFile;
  readonly document: number;
  readonly name: string;
}

function withEntries(
  node: Node | undefined,
  section: PackSection,
  changes: ReadonlyMap<string, Entry>,
  added: readonly Entry[],
): Node {
  const { fixed } = SECTIONS[section];
  const pairs = new Map<string, Pair>();
  for (const [written, pair] of node?.kind === 'map' ? node.pairs : []) {
    const change = changes.get(keyOf(section, (fixed && canonical(fixed, written)) ?? written));
    if (!change) pairs.set(written, pair);
    else if (change.node) pairs.set(fixed ? written : change.id, { key: pair.key, value: change.node });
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

  /** Each tag stays in the list that has it, unless the order that is wanted puts it in a later one. */
  putTags(wanted: Node = list([])): void {
    const itemsOf = (node: Node | undefined): readonly Node[] => (node?.kind === 'list' ? node.items : []);
    if (itemsOf(wanted).length > 0) this.homeOf('tags');
    const sites = this.sites.get('tags') ?? [];
    const had = sites.map(
      ({ parsed, document, name }) => new Set(itemsOf(childOf(parsed.documents[document], name)).map(textOf)),
    );
    const lists = sites.map((): Node[] => []);
    let place = 0;
    for (const tag of itemsOf(wanted)) {
      place = Math.max(
        place,
        had.findIndex((tags) => tags.has(textOf(tag))),
      );
      lists[place]!.push(tag);
    }
    for (const [index, site] of sites.entries())
      this.change(site, (node) =>
        node && lists[index]!.length + had[index]!.size === 0 ? node : list(lists[index]!),
      );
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
      parseFile(`${section}.yaml`, '');
    const last = parsed.documents.findLastIndex((root) => root.kind === 'map');
    const site = { parsed, document: last < 0 ? parsed.documents.length : last, name: section };
    append(this.sites, section, site);
    return site;
  }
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

function setValues(pack: Pack, edits: readonly Edit[]): Map<string, Entry> {
  const draft = new Draft(loadCatalog(pack));
  for (const address of draft.applyAll(edits)) {
    const node = draft.written(address.section, address.id)?.node;
    if (node) follow(address, node, draft.names.ruleset);
  }
  const spellings = new Spellings(pack.entries);
  return new Map(Array.from(draft.changed, ([key, entry]) => [key, spellings.restore(entry)]));
}

/**
 * Sets and deletes values and entries, renames entries, and keeps every other byte. A path to no known field is
 * refused. Values are not checked here: load the result for its diagnostics.
 */
export function editPack(pack: Pack, edits: readonly Edit[]): PackFiles {
  const renames = (edit: Edit | undefined): boolean => edit?.rename !== undefined;
  const runs: Edit[][] = [[]];
  for (const [index, edit] of edits.entries()) {
    if (index > 0 && renames(edit) !== renames(edits[index - 1])) runs.push([]);
    runs.at(-1)!.push(edit);
  }
  if (runs.length > MOST_RUNS) {
    const message = `Renames and other edits take more than ${MOST_RUNS} turns. Put the renames together.`;
    throw Refusal.of('limit-exceeded', 'edits', message);
  }
  let files: PackFiles | undefined;
  for (const run of runs) {
    const current = files ? parsePack(files) : pack;
    files = saveEntries(
      current,
      renames(run[0]) ? renameEntries(loadCatalog(current), run) : setValues(current, run),
    );
  }
  return files!;
}

import type { Conflict } from '@quintain/contracts';
import { canonical } from '../../names';
import type { Pack, PackFiles } from '../../pack';
import { inheritedBy } from '../../reading/inheritance';
import { entryTexts, footerOf, linedText, withComments } from '../../syntax/layout';
import { isNull, mapping, scalar, type Mapping, type Node } from '../../syntax/nodes';
import { parseFile, type ParsedFile } from '../../syntax/parse-file';
import { keyOf, SECTIONS, type PackSection } from '../../tables/sections';
import { opened, PACK_TYPE, partType } from '../paths';
import { rewrite } from '../rewriter';
import { inCommonHomes, sectionAt } from './homes';
import { Merger, type Keep } from './merger';
import { changedSide, eachSide, mergeComment, type Side, type Sides } from './sides';

export interface MergeOptions {
  readonly keep?: Keep;
  /** Whose spacing a file keeps if both changed it. Values and comments come from both. */
  readonly layout?: Side;
}

export interface MergedPack {
  readonly files: PackFiles;
  /** The files hold my value for each that `keep` has not settled. */
  readonly conflicts: Conflict[];
}

type Nodes = Sides<Node | undefined>;

class PackMerger {
  readonly merger: Merger;

  constructor(
    private readonly base: Pack,
    keep: Keep,
  ) {
    this.merger = new Merger(keep);
  }

  document(roots: Nodes): Node | undefined {
    return this.container(roots, [], (name, values) => {
      const section = sectionAt(name);
      if (!section)
        return this.merger.value(values, { type: partType(PACK_TYPE, undefined, name), path: [name] });
      return this.container(values, [section], (id, entries) => this.entry(section, id, entries));
    });
  }

  /** A side that lacks a file or a section has deleted its entries, and says nothing about any other. */
  private container(
    nodes: Nodes,
    path: string[],
    mergeValues: (name: string, values: Nodes) => Node | undefined,
  ): Node | undefined {
    const isFilled = (node: Node | undefined): boolean => node !== undefined && !isNull(node);
    const all = Object.values(nodes);
    if (!all.some(isFilled) || all.some((node) => isFilled(node) && node!.kind !== 'map'))
      return this.merger.value(nodes, { type: undefined, path });
    const maps = eachSide(nodes, (node): Mapping =>
      node?.kind === 'map' ? node : { ...mapping(), comments: (node ?? nodes.base)?.comments },
    );
    const merged = this.merger.map(maps, mergeValues);
    if (merged.pairs.size > 0) return merged;
    const kinds = eachSide(nodes, (node) => node?.kind);
    const left = nodes[changedSide(kinds) ?? 'mine'];
    return left?.kind === 'map' ? merged : left;
  }

  private entry(section: PackSection, id: string, nodes: Nodes): Node | undefined {
    const { entry, fixed } = SECTIONS[section];
    const field = entry ?? fixed![canonical(fixed!, id) ?? ''];
    const old = this.base.entries.get(keyOf(section, id));
    const inherited = old && inheritedBy(old, (...name) => this.base.entries.get(keyOf(...name)));
    const place = { type: field?.type, path: [section, id], implied: field && opened(field, inherited) };
    // Two new entries that happen to share an id are not halves of one.
    return this.merger.value(nodes, place, !fixed && !nodes.base);
  }
}

/** The name of a lone file is no part of its version. */
function filesByPath(packs: Sides<Pack>, layout: Side): Sides<Map<string, ParsedFile>> {
  const areLone = Object.values(packs).every(({ files }) => files.length === 1);
  const loneName = areLone ? packs[layout].files[0]!.file.path : undefined;
  return eachSide(
    packs,
    ({ files }) => new Map(files.map((parsed) => [loneName ?? parsed.file.path, parsed])),
  );
}

/** The texts of the entries that no side has touched. With aliases, the same text may hold other values. */
function settledEntries(files: Sides<ParsedFile | undefined>): Set<string> {
  const { base, mine, theirs } = eachSide(
    files,
    (file) => new Set(file?.aliases.length === 0 ? entryTexts(file) : []),
  );
  return new Set([...base].filter((text) => mine.has(text) && theirs.has(text)));
}

function withFooter(path: string, text: string, footers: Sides<string>): string {
  const [own, merged] = [footerOf(parseFile(path, text)), mergeComment(footers)];
  if (own === merged || /\.json$/i.test(path)) return text;
  return text.slice(0, text.length - own.length) + merged;
}

/** Lays what I changed since `base` over what they changed: values, comments, and where each entry is. */
export function mergePacks(
  packs: Sides<Pack>,
  { keep = {}, layout = 'mine' }: MergeOptions = {},
): MergedPack {
  const parsed = filesByPath(packs, layout);
  const textsAt = (path: string): Sides<string | undefined> =>
    eachSide(parsed, (side) => side.get(path)?.file.text);
  const isUntouched = (path: string): boolean => new Set(Object.values(textsAt(path))).size === 1;
  const paths = new Set(Object.values(parsed).flatMap((side) => [...side.keys()]));
  const settled = new Map(
    [...paths]
      .filter((path) => !isUntouched(path))
      .map((path) => [path, settledEntries(eachSide(parsed, (side) => side.get(path)))]),
  );
  const written = eachSide(parsed, (side) => {
    const touched = [...side].filter(([path]) => settled.has(path));
    return new Map(
      touched.map(([path, file]) => [
        path,
        file.documents.map((root) => withComments(linedText(file), root, settled.get(path)!)),
      ]),
    );
  });
  const trees = inCommonHomes(written);
  const packMerger = new PackMerger(packs.base, keep);

  const mergeFile = (path: string): string | undefined => {
    const texts = textsAt(path);
    if (isUntouched(path)) return texts.base;
    const only = changedSide(texts);
    const hasMoves = (['base', 'mine', 'theirs'] as const).some(
      (side) => trees[side].get(path) !== written[side].get(path),
    );
    if (only && !hasMoves) return texts[only];
    const documents = eachSide(trees, (side) => side.get(path) ?? []);
    const length = Math.max(...Object.values(documents).map((roots) => roots.length));
    const roots = Array.from({ length }, (_, index) =>
      packMerger.document(eachSide(documents, (side) => side[index])),
    );
    const side = only ?? layout;
    if (texts[side] === undefined && roots.every((root) => !root)) return undefined;
    const canvas = parsed[side].get(path) ?? parsed.mine.get(path) ?? parsed.theirs.get(path)!;
    // A document that is left with nothing must still stand for the canvas's.
    const filled = roots.map(
      (root, at) => root ?? (canvas.documents[at]?.kind === 'map' ? mapping() : scalar(null)),
    );
    const text = rewrite(canvas, filled);
    if (only || !texts.mine || !texts.theirs) return text;
    return withFooter(
      path,
      text,
      eachSide(parsed, (files) => (files.has(path) ? footerOf(files.get(path)!) : '')),
    );
  };
  const files = [...new Set([...parsed.mine.keys(), ...parsed.theirs.keys()])].flatMap((path) => {
    const text = mergeFile(path);
    return text === undefined ? [] : [[path, text] as const];
  });
  return { files: Object.fromEntries(files), conflicts: packMerger.merger.conflicts };
}

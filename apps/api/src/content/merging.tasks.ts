import { posix } from 'node:path';
import { diffCatalogs, editPack, mergePacks, packVersion, type MergeOptions } from '@quintain/catalog';
import { checkCatalog } from '@quintain/compiler';
import type { Conflict, MergeRequest, MergeReview } from '@quintain/contracts';
import type { Diagnostic } from '@quintain/model';
import type { CheckedPack, PackFiles, StoredPack } from '@quintain/store';
import { catalogOf } from '../packs/catalog-of';
import { changedEntries } from '../packs/changed-entries';
import { checkPack } from './content.tasks';

type Sides = Record<'base' | 'mine' | 'theirs', StoredPack>;

export interface MergeTerms extends MergeOptions {
  /** Mine holds only some of the base's files, and leaves the others as they are. */
  readonly partial?: boolean;
}

export interface Merged {
  readonly pack: CheckedPack;
  readonly conflicts: Conflict[];
  /** Those that neither side has alone. */
  readonly errors: Diagnostic[];
}

const stored = (files: PackFiles): StoredPack => ({ version: packVersion(files), files });

/** A file that was picked without its folder takes the place of the only one of that name. */
function laidOver(base: PackFiles, some: PackFiles): PackFiles {
  const paths = Object.keys(base);
  const placed = Object.entries(some).map(([path, text]): [string, string] => {
    const namesakes = paths.filter((other) => posix.basename(other) === path);
    return [namesakes.length === 1 ? namesakes[0]! : path, text];
  });
  return { ...base, ...Object.fromEntries(placed) };
}

/** An item's position and an entry's line may differ between the sides, so neither counts. */
function errorKey({ code, path, message }: Diagnostic): string {
  return JSON.stringify([code, path.replace(/\.\d+(?=\.|$)/g, ''), message]);
}

export function mergeVersions({ base, mine, theirs }: Sides, { partial, ...options }: MergeTerms): Merged {
  const whole = partial ? stored(laidOver(base.files, mine.files)) : mine;
  const catalogs = { base: catalogOf(base), mine: catalogOf(whole), theirs: catalogOf(theirs) };
  const { files, conflicts } = mergePacks(
    { base: catalogs.base.pack, mine: catalogs.mine.pack, theirs: catalogs.theirs.pack },
    options,
  );
  const pack = checkPack(files);
  const errors = pack.diagnostics.filter(({ severity }) => severity === 'error');
  const known = new Set(
    errors.length > 0
      ? [catalogs.mine, catalogs.theirs].flatMap((side) => checkCatalog(side).map(errorKey))
      : [],
  );
  return { pack, conflicts, errors: errors.filter((error) => !known.has(errorKey(error))) };
}

/** What a merge would do. With edits, mine is the base with those edits. */
export function reviewMerge(sides: Sides, { edits, keep, partial }: MergeRequest): MergeReview {
  const { base, theirs } = sides;
  const mine = edits ? stored(editPack(catalogOf(base).pack, edits)) : sides.mine;
  const { pack, conflicts, errors } = mergeVersions(
    { base, mine, theirs },
    { keep, partial, layout: edits ? 'theirs' : 'mine' },
  );
  const [began, standing, merged] = [base, theirs, pack].map(catalogOf);
  return {
    base: base.version,
    onto: theirs.version,
    version: pack.version,
    conflicts,
    errors,
    gained: diffCatalogs(began!, standing!),
    changes: diffCatalogs(standing!, merged!),
    entries: changedEntries(standing!, merged!),
    deletedFiles: Object.keys(theirs.files).filter((path) => !Object.hasOwn(pack.files, path)),
  };
}

/** How many lines one pack has and the other lacks, wherever they stand. */
export function linesApart(base: StoredPack, mine: StoredPack, partial: boolean): number {
  const files = partial ? laidOver(base.files, mine.files) : mine.files;
  const counts = new Map<string, number>();
  const count = (own: PackFiles, other: PackFiles, step: number): void => {
    for (const [path, text] of Object.entries(own)) {
      if (other[path] === text) continue;
      for (const line of text.split(/\r?\n/)) counts.set(line, (counts.get(line) ?? 0) + step);
    }
  };
  count(base.files, files, 1);
  count(files, base.files, -1);
  return [...counts.values()].reduce((sum, surplus) => sum + Math.abs(surplus), 0);
}

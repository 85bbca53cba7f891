import type { DraftCheck, PackEdit, PackEntries } from '@quintain/contracts';
import type { Diagnostic } from '@quintain/model';
import { keepPreviousData, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { get, path, post, withQuery } from '../api/client';
import { pathOf, type Draft, type DraftPack, type EntryName } from './draft/draft-pack';
import type { Value } from './draft/written';
import { pause } from './pause';

/** Typing pauses at least this long before the draft is checked. */
const CHECK_AFTER_MILLISECONDS = 250;

/** What the editor and the Balance page share. */
export interface Session {
  /** The `content` of the address, if it has one. */
  readonly content: string | null;
  readonly pack: DraftPack;
  readonly edits: readonly PackEdit[];
  readonly diagnostics: DiagnosticIndex;
  readonly write: (entry: EntryName, written: Value) => void;
  readonly setDraft: (draft: Draft | undefined) => void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return use(SessionContext)!;
}

export function editorAddress(content: string | null, entry: Partial<EntryName> = {}): string {
  return withQuery('/edit', { content, section: entry.section, id: entry.id });
}

/** A version never changes, so it is read once. */
export function entriesQuery(version: string): UseQueryOptions<PackEntries> {
  const address = path`/v1/content/${version}/entries`;
  return { queryKey: [address], queryFn: ({ signal }) => get(address, signal), staleTime: Infinity };
}

/** While a newer draft is checked, the last one's diagnostics stay, so that they do not flicker. */
export function useCheck(
  version: string,
  edits: readonly PackEdit[],
): { data?: DraftCheck; error: Error | null } {
  return useQuery({
    queryKey: ['check', version, JSON.stringify(edits)],
    queryFn: async ({ signal }) => {
      await pause(CHECK_AFTER_MILLISECONDS, signal);
      return post<DraftCheck>(path`/v1/content/${version}/check`, { edits }, signal);
    },
    enabled: edits.length > 0,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
}

/** Diagnostics by the entry that they are about. */
export class DiagnosticIndex {
  readonly byEntry = new Map<string, { entry: EntryName; diagnostics: Diagnostic[] }>();
  /** Those about no entry, such as an unknown section. */
  readonly loose: Diagnostic[] = [];
  readonly errors: readonly Diagnostic[];

  constructor(pack: DraftPack, all: readonly Diagnostic[]) {
    this.errors = all.filter(({ severity }) => severity === 'error');
    for (const diagnostic of all) {
      const entry = entryAt(pack, diagnostic.path);
      if (entry && !this.byEntry.has(pathOf(entry)))
        this.byEntry.set(pathOf(entry), { entry, diagnostics: [] });
      (entry ? this.byEntry.get(pathOf(entry))!.diagnostics : this.loose).push(diagnostic);
    }
  }

  of(entry: EntryName): readonly Diagnostic[] {
    return this.byEntry.get(pathOf(entry))?.diagnostics ?? [];
  }
}

/** An id may have dots in it, so the longest that fits is meant. */
function entryAt(pack: DraftPack, dotted: string): EntryName | undefined {
  const [section = '', ...steps] = dotted.split('.');
  for (let length = steps.length; length >= 0; length--) {
    const entry = { section, id: steps.slice(0, length).join('.') };
    if (pack.has(entry)) return entry;
  }
  return undefined;
}

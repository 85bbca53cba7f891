import type { PackEdit } from '@quintain/contracts';
import type { Ruleset } from '@quintain/model';
import { createContext, use } from 'react';
import { withQuery } from '../api/client';
import type { DiagnosticIndex } from './draft/diagnostic-index';
import type { Draft, DraftPack, EntryName } from './draft/draft-pack';
import type { Value } from './draft/written';

/** What the editor and the Balance page share. */
export interface Session {
  /** The `content` of the address, if it has one. */
  readonly content: string | null;
  readonly pack: DraftPack;
  readonly ruleset: Ruleset;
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

import type { Folder, PackEntries, Page, Ref, SectionFields } from '@quintain/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { Link, Outlet, useSearchParams } from 'react-router';
import { entriesQuery, MAIN, REFS } from '../api/packs';
import { useGet } from '../api/queries';
import { Diagnostics, Failure, Loaded } from '../ui/states';
import { DiagnosticIndex } from './draft/diagnostic-index';
import { DraftPack, SavedPack, type Draft } from './draft/draft-pack';
import { useCheck } from './draft/use-check';
import { useDraft } from './draft/use-draft';
import { useTables } from './draft/use-tables';
import { NewerSave } from './merging/newer-save';
import { PackBar } from './pack-bar';
import { UNTIL_REACHED } from './pause';
import { SaveBar, useSave } from './save-bar';
import { SessionContext, type Session } from './session';

/** How soon someone else's save, or an edit of the followed folder, shows. */
const WATCHED = { refetchInterval: 2_000 };

interface OpenProps {
  readonly content: string | null;
  readonly refs: readonly Ref[];
  readonly sections: readonly SectionFields[];
}

/** Opens the pack that the address names, with its draft, for the pages inside. */
export function EditorFrame(): ReactNode {
  const content = useSearchParams()[0].get('content');
  const tables = useGet<{ sections: SectionFields[] }>('/v1/fields', {
    staleTime: Infinity,
    ...UNTIL_REACHED,
  });
  const refs = useGet<Page<Ref>>(REFS, WATCHED);
  return (
    <Loaded query={refs}>
      {({ items }) => (
        <Loaded query={tables}>
          {({ sections }) => <OpenPack key={content} content={content} refs={items} sections={sections} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function OpenPack(props: OpenProps): ReactNode {
  const name = props.content ?? MAIN;
  const followed = props.refs.find((ref) => ref.name === name);
  const [draft, setDraft] = useDraft(name);
  const entries = useQuery({
    ...entriesQuery(draft?.version ?? followed?.version ?? name),
    placeholderData: keepPreviousData,
    ...UNTIL_REACHED,
  });
  return (
    <>
      {entries.error && draft && (
        <button onClick={() => setDraft(undefined)}>Discard my unsaved changes</button>
      )}
      <Loaded query={entries}>
        {(stored) => <Workspace {...props} {...{ stored, followed, draft, setDraft }} />}
      </Loaded>
    </>
  );
}

interface WorkspaceProps extends OpenProps {
  readonly stored: PackEntries;
  /** Absent when the address names a version. */
  readonly followed: Ref | undefined;
  readonly draft: Draft | undefined;
  readonly setDraft: Session['setDraft'];
}

function Workspace({
  content,
  refs,
  sections,
  stored,
  followed,
  draft,
  setDraft,
}: WorkspaceProps): ReactNode {
  const saved = useMemo(() => new SavedPack(sections, stored), [sections, stored]);
  const edits = useMemo(() => new DraftPack(saved, draft?.changed).edits(), [saved, draft]);
  const check = useCheck(saved.version, edits);
  const { diagnostics: found, names } = (edits.length > 0 ? check.data : undefined) ?? stored;
  const { ruleset, sections: grown } = useTables(names);
  const pack = useMemo(() => new DraftPack(saved, draft?.changed, grown), [saved, draft, grown]);
  const diagnostics = useMemo(() => new DiagnosticIndex(pack, found), [pack, found]);
  const write: Session['write'] = (entry, written) => setDraft(pack.with(entry, written));
  const session = { content, pack, ruleset, edits, diagnostics, write, setDraft };

  const save = useSave(session, check, followed?.name);
  const folder = useGet<Folder>('/v1/folder', { ...WATCHED, enabled: followed?.name === MAIN }).data;
  const mainFolder = followed?.name === MAIN ? folder : undefined;
  const isBehind = draft && followed && followed.version !== draft.version && !save.isPending;
  return (
    <SessionContext value={session}>
      <PackBar refs={refs} followed={followed} folder={mainFolder} />
      {mainFolder && mainFolder.diagnostics.length > 0 && (
        <div className="failure" role="alert">
          <p>The folder cannot be read just now, so this is the last version of it that could be.</p>
          <Diagnostics diagnostics={mainFolder.diagnostics} />
        </div>
      )}
      {mainFolder?.notice && (
        <p className="notice" role="alert">
          {mainFolder.notice} <Link to="/versions">It is still in the history.</Link>
        </p>
      )}
      {/* An edit made while a save is on its way would be cleared with the draft. */}
      <div className="stack" inert={save.isPending}>
        <Outlet />
      </div>
      <SaveBar save={save} isBehind={Boolean(isBehind)}>
        {isBehind && <NewerSave moved={followed} onMoved={save.reset} />}
        {check.error && <Failure error={check.error} />}
      </SaveBar>
    </SessionContext>
  );
}

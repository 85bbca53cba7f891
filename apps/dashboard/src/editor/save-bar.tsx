import type { Saved } from '@quintain/contracts';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { ApiError, path, post } from '../api/client';
import { entriesQuery, REFS } from '../api/packs';
import { useAction } from '../api/use-action';
import { plural, shortVersion } from '../ui/format';
import { Failure } from '../ui/states';
import { BeforeAndAfter, EntryErrors } from './changes';
import { pathOf } from './draft/draft-pack';
import { checkEdits, errorsNotIn, type Check } from './draft/use-check';
import { useRename } from './entry-actions';
import { isOutage } from './pause';
import { editorAddress, useSession, type Session } from './session';

/** It is run with the note to save with. */
type Save = ReturnType<typeof useAction<Saved, string>>;

/** Save was pressed before the check had shown these errors. */
class UnseenErrors extends Error {}

export function useSave(
  { pack, edits, diagnostics, setDraft }: Session,
  check: Check,
  ref: string | undefined,
): Save {
  const client = useQueryClient();
  const [search, setSearch] = useSearchParams();
  const { version } = pack.saved;
  return useAction({
    mutationFn: async (note: string) => {
      const checked = (!check.isPlaceholderData && check.data) || (await checkEdits(version, edits));
      if (errorsNotIn(diagnostics.errors, checked.diagnostics).length > 0) throw new UnseenErrors();
      return post<Saved>(path`/v1/content/${version}/edits`, { edits, ref, message: note || undefined });
    },
    onSettled: async (saved) => {
      // The draft stays until the page can show the version that replaces it.
      await Promise.all([
        client.refetchQueries({ queryKey: [REFS] }),
        client.refetchQueries({ queryKey: ['/v1/folder'] }),
        saved && client.prefetchQuery(entriesQuery(saved.version)),
      ]);
      if (!saved) return;
      setDraft(undefined);
      if (ref === undefined) setSearch({ ...Object.fromEntries(search), content: saved.version });
    },
  });
}

function ChangeList(): ReactNode {
  const { content, pack, write, diagnostics } = useSession();
  const rename = useRename();
  return (
    <div className="scroll change-list">
      <table>
        <tbody>
          {pack.touched.map((entry) => (
            <tr key={pathOf(entry)}>
              <td>
                {pack.differencesOf(entry).map(({ path: steps, before, after }, index) => (
                  <div key={index}>
                    <Link to={editorAddress(content, entry)}>{steps.join('.')}</Link>{' '}
                    <BeforeAndAfter {...{ before, after }} />
                  </div>
                ))}
              </td>
              <td className="number">
                <button
                  aria-label={`Undo ${pathOf(entry)}`}
                  onClick={() =>
                    entry.was === undefined
                      ? write(entry, pack.saved.value(entry))
                      : rename.run([entry, entry.was])
                  }
                >
                  Undo
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rename.error && <Failure error={rename.error} />}
      <EntryErrors errors={diagnostics.errors} />
    </div>
  );
}

/** Says only what stays true. While a cause lasts, the page shows it elsewhere. */
function NotSaved({ error, isBehind }: { error: Error; isBehind: boolean }): ReactNode {
  let text: string | undefined;
  if (error instanceof UnseenErrors) text = 'Nothing was saved, because the check found errors.';
  else if (isOutage(error)) text = 'The last save got no answer. Saving again is safe.';
  else if (isBehind && error instanceof ApiError && error.status === 409) text = 'Nothing was saved.';
  if (text === undefined) return <Failure error={error} />;
  return (
    <p className="bad" role="alert">
      {text}
    </p>
  );
}

export function SaveBar({
  save,
  isBehind,
  children,
}: {
  save: Save;
  isBehind: boolean;
  children: ReactNode;
}): ReactNode {
  const { pack, edits, diagnostics, setDraft } = useSession();
  if (edits.length === 0) {
    if (save.data?.version !== pack.saved.version) return null;
    const { version, written } = save.data;
    return (
      <p className="save-bar" role="status">
        Saved as version {shortVersion(version)}
        {written.length > 0 && `, and written to ${written.join(', ')}`}.
      </p>
    );
  }
  const changes = pack.touched.flatMap((entry) => pack.differencesOf(entry)).length;
  const errors = diagnostics.errors.length;
  const discard = (): void => {
    if (!confirm(`Discard ${plural(changes, 'unsaved change')}?`)) return;
    setDraft(undefined);
    save.reset();
  };
  return (
    <section className="save-bar" aria-label="Unsaved changes">
      {children}
      {save.error && <NotSaved error={save.error} isBehind={isBehind} />}
      <div className="save-row">
        <details open={(save.error instanceof UnseenErrors && errors > 0) || undefined}>
          <summary>
            <strong>{plural(changes, 'unsaved change')}</strong>{' '}
            {errors > 0 && <span className="badge bad">{plural(errors, 'error')}</span>}
          </summary>
          <ChangeList />
        </details>
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            save.run(new FormData(event.currentTarget).get('note') as string);
          }}
        >
          <input
            name="note"
            aria-label="Note"
            placeholder="A note for the history"
            maxLength={2_000}
            size={28}
          />
          <button type="button" onClick={discard}>
            Discard
          </button>
          <button className="primary" disabled={save.isPending}>
            {errors > 0 ? 'Save with errors' : 'Save'}
          </button>
        </form>
      </div>
    </section>
  );
}

import type { Saved } from '@quintain/contracts';
import type { Diagnostic } from '@quintain/model';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { ApiError, path, post } from '../api/client';
import { entriesQuery, REFS } from '../api/packs';
import { plural, shortVersion } from '../ui/format';
import { Diagnostics, Failure } from '../ui/states';
import { pathOf } from './draft/draft-pack';
import { textOf } from './draft/written';
import { editorAddress, useSession, type Session } from './session';

/** Its variable is the note to save with. */
type Save = UseMutationResult<Saved, Error, string>;

export function useSave({ pack, edits, setDraft }: Session, ref: string | undefined): Save {
  const client = useQueryClient();
  const [search, setSearch] = useSearchParams();
  return useMutation({
    mutationFn: (note: string) =>
      post<Saved>(path`/v1/content/${pack.saved.version}/edits`, { edits, ref, message: note || undefined }),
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

/** One bad value drops all that refers to it, and it is the one to fix. */
function causesFirst(errors: readonly Diagnostic[]): Diagnostic[] {
  const isEcho = ({ code }: Diagnostic): number => Number(code === 'unknown-reference');
  return errors.toSorted((a, b) => isEcho(a) - isEcho(b));
}

function ChangeList(): ReactNode {
  const { content, pack, write, diagnostics } = useSession();
  return (
    <div className="scroll change-list">
      <table>
        <tbody>
          {pack.changed.map((entry) => (
            <tr key={pathOf(entry)}>
              <td>
                {pack.differencesOf(entry).map(({ path: steps, before, after }) => (
                  <div key={JSON.stringify(steps)}>
                    <Link to={editorAddress(content, entry)}>{steps.join('.')}</Link>{' '}
                    <span className="muted">{before === undefined ? 'not set' : textOf(before)} →</span>{' '}
                    {after === undefined ? 'deleted' : textOf(after)}
                  </div>
                ))}
              </td>
              <td className="number">
                <button
                  aria-label={`Undo ${pathOf(entry)}`}
                  onClick={() => write(entry, pack.saved.value(entry))}
                >
                  Undo
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Diagnostics diagnostics={causesFirst(diagnostics.errors)} />
    </div>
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
  const changes = pack.changed.flatMap((entry) => pack.differencesOf(entry)).length;
  const errors = diagnostics.errors.length;
  const isExplained = isBehind && save.error instanceof ApiError && save.error.status === 409;
  const discard = (): void => {
    if (!confirm(`Discard ${plural(changes, 'unsaved change')}?`)) return;
    setDraft(undefined);
    save.reset();
  };
  return (
    <section className="save-bar" aria-label="Unsaved changes">
      {children}
      {isExplained ? <p className="bad">Nothing was saved.</p> : save.error && <Failure error={save.error} />}
      <div className="save-row">
        <details>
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
            save.mutate(new FormData(event.currentTarget).get('note') as string);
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

import type { SectionFields } from '@quintain/contracts';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useAction } from '../api/use-action';
import { plural } from '../ui/format';
import { Failure } from '../ui/states';
import { EntryErrors } from './changes';
import { DraftPack, type EntryName } from './draft/draft-pack';
import { checkEdits, errorsNotIn } from './draft/use-check';
import { fieldOf, textOf, type Value } from './draft/written';
import { withField } from './fields/slot';
import { editorAddress, useSession } from './session';

interface IdFormProps {
  readonly label: string;
  readonly isTaken: (id: string) => boolean;
  readonly onId: (id: string) => void;
}

function IdForm({ label, isTaken, onId }: IdFormProps): ReactNode {
  return (
    <form className="control" action={(form) => onId((form.get('id') as string).trim())}>
      <input
        name="id"
        className="grows"
        aria-label={`${label}: its id`}
        placeholder="new id"
        size={10}
        required
        pattern=".*\S.*"
        autoComplete="off"
        onChange={({ target }) =>
          target.setCustomValidity(isTaken(target.value.trim()) ? 'This id is taken.' : '')
        }
      />
      <button>{label}</button>
    </form>
  );
}

/** Builds and parties share their ids. */
function rivalsOf(section: string, id: string): EntryName[] {
  const shared = ['builds', 'parties'];
  return (shared.includes(section) ? shared : [section]).map((rival) => ({ section: rival, id }));
}

export function NewEntry({
  table,
  start,
  label,
}: {
  table: SectionFields;
  start: Value;
  label: string;
}): ReactNode {
  const { content, pack, write } = useSession();
  const navigate = useNavigate();
  const create = (id: string): void => {
    write({ section: table.name, id }, start);
    void navigate(editorAddress(content, { section: table.name, id }));
  };
  const isTaken = (id: string): boolean =>
    rivalsOf(table.name, id).some((rival) => pack.has(rival) || pack.renamedFrom(rival) !== undefined);
  return <IdForm label={label} isTaken={isTaken} onId={create} />;
}

/** Renames the open entry, or gives it its old id back. The service knows what refers to it. */
export function useRename(): ReturnType<typeof useAction<void, [EntryName, string]>> {
  const { content, pack, edits, setDraft } = useSession();
  const navigate = useNavigate();
  return useAction({
    mutationFn: async ([entry, id]: [EntryName, string]) => {
      const { entries } = await checkEdits(pack.saved.version, [
        ...edits,
        { path: [entry.section, entry.id], rename: id },
      ]);
      setDraft(pack.renamed(entry, id, entries));
      if (new URLSearchParams(location.search).get('section') === entry.section)
        await navigate(editorAddress(content, { ...entry, id }), { replace: true });
    },
  });
}

/** The buttons for the card's heading, and what they have to say below it. */
export function useEntryActions(
  table: SectionFields,
  entry: EntryName,
): [actions: ReactNode, notice: ReactNode] {
  const { content, pack, edits, write } = useSession();
  const navigate = useNavigate();
  const rename = useRename();
  const [asks, setAsks] = useState(false);
  const remove = (): void => {
    write(entry, undefined);
    void navigate(editorAddress(content, { section: entry.section }));
  };
  const users = useAction({
    mutationFn: async () => {
      const without = new DraftPack(pack.saved, pack.with(entry, undefined).changed).edits();
      const [before, after] = await Promise.all(
        [edits, without].map((all) => checkEdits(pack.saved.version, all)),
      );
      return errorsNotIn(before!.diagnostics, after!.diagnostics);
    },
    onSuccess: (errors) => (errors.length > 0 ? setAsks(true) : remove()),
  });
  if (!table.entry) return [null, null];

  const value = pack.value(entry);
  const name = textOf(fieldOf(value, 'name'));
  // An id that the saved pack has stays taken until the draft is saved, but for this entry's own.
  const isTaken = (id: string): boolean =>
    rivalsOf(table.name, id).some(
      (rival) => pack.has(rival) || (pack.saved.value(rival) !== undefined && id !== pack.savedId(entry)),
    );
  const error = rename.error ?? users.error;
  const actions = (
    <>
      <IdForm label="Rename" isTaken={isTaken} onId={(id) => rename.run([entry, id])} />
      <NewEntry
        table={table}
        start={name ? withField(value, 'name', `${name} (copy)`) : value}
        label="Copy"
      />
      <button disabled={users.isPending} onClick={() => users.run()}>
        Delete
      </button>
    </>
  );
  const question = asks && users.data && (
    <div className="failure" role="alert">
      <strong>
        This {table.noun} is in use. Deleting it brings {plural(users.data.length, 'error')}:
      </strong>
      <div className="scroll change-list">
        <EntryErrors errors={users.data} />
      </div>
      <div className="row">
        <button onClick={remove}>Delete anyway</button>
        <button autoFocus onClick={() => setAsks(false)}>
          Keep it
        </button>
      </div>
    </div>
  );
  return [actions, error ? <Failure error={error} /> : question];
}

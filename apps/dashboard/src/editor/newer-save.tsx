import type { PackEntries, Ref } from '@quintain/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { entriesQuery } from '../api/packs';
import { dateTime } from '../ui/format';
import { Loaded } from '../ui/states';
import { SavedPack } from './draft/draft-pack';
import { textOf, type Value } from './draft/written';
import { useSession } from './session';

const shown = (value: Value): string => (value === undefined ? 'deleted' : textOf(value));

/** Offers to carry a draft over to the version that someone else has saved since it was begun. */
export function NewerSave({ moved, onMoved }: { moved: Ref; onMoved: () => void }): ReactNode {
  const { pack, setDraft } = useSession();
  const offer = (newer: PackEntries): ReactNode => {
    const { draft, clashes } = pack.movedTo(new SavedPack([...pack.saved.sections.values()], newer));
    const carryOver = (): void => {
      setDraft(draft);
      onMoved();
    };
    return (
      <>
        <p>
          {clashes.length === 0 ? 'It changed none of the values that you did.' : 'You both changed these:'}
        </p>
        {clashes.length > 0 && (
          <ul className="diagnostics scroll change-list">
            {clashes.map(({ path, before, after }) => (
              <li key={JSON.stringify(path)}>
                <code>{path.join('.')}</code> theirs: {shown(before)}; yours: {shown(after)}
              </li>
            ))}
          </ul>
        )}
        <button onClick={carryOver}>
          Move my changes onto it{clashes.length > 0 && ', keeping mine of these'}
        </button>
      </>
    );
  };
  return (
    <div className="failure" role="alert">
      <strong>
        {moved.name} has a newer save, from {dateTime(moved.movedAt)}.
      </strong>
      <Loaded query={useQuery(entriesQuery(moved.version))}>{offer}</Loaded>
    </div>
  );
}

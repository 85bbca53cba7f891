import type { MergeReview, Ref } from '@quintain/contracts';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { entriesQuery } from '../../api/packs';
import { useAction } from '../../api/use-action';
import { dateTime } from '../../ui/format';
import { Loaded } from '../../ui/states';
import { useSession } from '../session';
import { Meanwhile, useReview } from './review';

/** Offers to carry a draft over to the version that someone else has saved since it was begun. */
export function NewerSave({ moved, onMoved }: { moved: Ref; onMoved: () => void }): ReactNode {
  const { pack, edits, setDraft } = useSession();
  const client = useQueryClient();
  const reviewing = useReview(pack.saved.version, { onto: moved.version, edits: [...edits] }, moved.version);
  // An edit made on the old version's entries would take the draft back there.
  const carryOver = useAction({
    mutationFn: ({ onto }: MergeReview) => client.prefetchQuery(entriesQuery(onto)),
    onSuccess: (_, { onto, entries }) => {
      setDraft(pack.as(entries, onto));
      onMoved();
    },
  });
  const offer = (review: MergeReview): ReactNode => (
    <>
      <Meanwhile name={moved.name} {...{ review, reviewing }} />
      <p className="row">
        <button disabled={!reviewing.isSettled} onClick={() => carryOver.run(review)}>
          Move my changes onto it
        </button>
        {review.conflicts.length + review.errors.length === 0 && 'Or just save: both will be kept.'}
      </p>
    </>
  );
  return (
    <div className="notice" role="alert">
      <strong>
        {moved.name} has a newer save, from {dateTime(moved.movedAt)}.
      </strong>
      <Loaded query={reviewing.query}>{offer}</Loaded>
    </div>
  );
}

import type { Conflict, MergeRequest, MergeReview } from '@quintain/contracts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { path, post } from '../../api/client';
import { plural } from '../../ui/format';
import { Changes, EntryErrors, ownChanges, shown } from '../changes';
import { AFTER_TYPING, pause, UNTIL_REACHED } from '../pause';

type Side = NonNullable<Conflict['kept']>;
type Choices = Readonly<Record<string, Side>>;

export interface Reviewing {
  readonly query: UseQueryResult<MergeReview>;
  readonly keep: Choices;
  readonly choose: (choices: Choices) => void;
  /** The review is of the choices as they stand, and they settle every conflict. */
  readonly isSettled: boolean;
}

/** What merging this version would do, with the choices made so far. They hold for `standing`, the ref's version. */
export function useReview(version: string, request: MergeRequest, standing: string | undefined): Reviewing {
  const [chosen, setChosen] = useState<{ standing?: string; keep: Choices }>({ keep: {} });
  const keep = chosen.standing === standing ? chosen.keep : {};
  const query = useQuery({
    queryKey: ['merge', version, standing, JSON.stringify({ ...request, keep })],
    queryFn: async ({ signal }) => {
      if (request.edits) await pause(AFTER_TYPING, signal);
      return post<MergeReview>(path`/v1/content/${version}/merge`, { ...request, keep }, signal);
    },
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
    ...UNTIL_REACHED,
  });
  return {
    query,
    keep,
    choose: (choices) => setChosen({ standing, keep: { ...keep, ...choices } }),
    isSettled: !query.isPlaceholderData && query.data?.conflicts.every(({ kept }) => kept) === true,
  };
}

const SIDES = [
  ['theirs', 'theirs'],
  ['mine', 'yours'],
] as const;

function Conflicts({
  conflicts,
  reviewing: { keep, choose },
}: {
  conflicts: readonly Conflict[];
  reviewing: Reviewing;
}): ReactNode {
  const chooseAll = (side: Side): void =>
    choose(Object.fromEntries(conflicts.map((conflict) => [conflict.path, side])));
  return (
    <>
      <p className="row">
        You both changed{' '}
        {conflicts.length === 1 ? 'this. Choose which stands:' : 'these. Choose which stand:'}
        {conflicts.length > 2 &&
          SIDES.map(([side, word]) => (
            <button key={side} onClick={() => chooseAll(side)}>
              All {word}
            </button>
          ))}
      </p>
      <div className="scroll change-list">
        {conflicts.map((conflict, index) => (
          <fieldset key={index} className="conflict">
            <legend>
              <code>{conflict.path}</code>
            </legend>
            {SIDES.map(([side, word]) => (
              <label key={side}>
                <input
                  type="radio"
                  name={`conflict ${index}`}
                  checked={keep[conflict.path] === side}
                  onChange={() => choose({ [conflict.path]: side })}
                />{' '}
                {word}: {shown(conflict[side], 'deleted')}
              </label>
            ))}
          </fieldset>
        ))}
      </div>
    </>
  );
}

/** What others have saved since the work began, and what must be decided before it can join that. */
export function Meanwhile({
  name,
  review,
  reviewing,
}: {
  name: string;
  review: MergeReview;
  reviewing: Reviewing;
}): ReactNode {
  const { base, onto, conflicts, errors } = review;
  const gained = ownChanges(review.gained);
  if (base === onto) return null;
  return (
    <>
      {gained.length === 0 ? (
        <p>Since then, only names, notes or layout have changed in {name}. Merging keeps them.</p>
      ) : (
        <details open={gained.length <= 5 && conflicts.length === 0}>
          <summary>
            {name} has gained {plural(gained.length, 'change')} since, which merging keeps
          </summary>
          <Changes changes={gained} />
        </details>
      )}
      {conflicts.length > 0 && <Conflicts conflicts={conflicts} reviewing={reviewing} />}
      {errors.length > 0 && (
        <div className="scroll change-list">
          <p>Together, the changes have errors that neither has alone:</p>
          <EntryErrors errors={errors} />
        </div>
      )}
    </>
  );
}

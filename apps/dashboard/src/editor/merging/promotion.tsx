import type { MergeReview, Ref } from '@quintain/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { path, send } from '../../api/client';
import { REFS } from '../../api/packs';
import { useAction } from '../../api/use-action';
import { count, plural, shortVersion } from '../../ui/format';
import { Card } from '../../ui/page';
import { Picker } from '../../ui/picker';
import { Failure, Loaded } from '../../ui/states';
import { Changes, ownChanges } from '../changes';
import { describeMove, useMoves } from '../history/moves';
import { useSession } from '../session';
import { Meanwhile, useReview } from './review';

interface PromotionProps {
  readonly title: string;
  readonly target: Ref;
  readonly version: string;
  /** What the version began from, where that is certain. */
  readonly base?: string;
  /** What it may have begun from. Without either, the service looks for the closest. */
  readonly likelyBase?: string;
  /** For the ref's history. */
  readonly message: string;
  readonly onDone: () => void;
  readonly onCancel: () => void;
}

/** Shows what bringing a version into a ref would do, and then does it. */
export function Promotion({
  title,
  target,
  version,
  message,
  onDone,
  onCancel,
  ...given
}: PromotionProps): ReactNode {
  const client = useQueryClient();
  const { sections } = useSession().pack.saved;
  const moves = useMoves(target.name, target.version);
  const [chosenBase, setBase] = useState<string>();
  const [partial, setPartial] = useState<boolean>();
  const known = moves.find((move) => move.version === given.likelyBase)?.version;
  const asked = given.base ?? chosenBase ?? known;
  const reviewing = useReview(version, { onto: target.name, base: asked, partial }, target.version);
  const promote = useAction({
    // With `previous`, nothing is merged or replaced that was not shown.
    mutationFn: (terms: object) => send('PUT', path`/v1/refs/${target.name}`, { version, message, ...terms }),
    onSettled: () => client.refetchQueries({ queryKey: [REFS] }),
    onSuccess: onDone,
  });

  const offer = (review: MergeReview): ReactNode => {
    const { base, onto: previous, deletedFiles, errors } = review;
    const changes = ownChanges(review.changes);
    const deleted = review.entries.filter(
      ({ section, written }) => written === undefined && !sections.get(section)?.fixed,
    ).length;
    const lacksFiles = given.base === undefined && (deletedFiles.length > 0 || partial !== undefined);
    const isReady =
      reviewing.isSettled && !(lacksFiles && partial === undefined) && review.version !== previous;
    const replace = (): void => {
      const lost = plural(ownChanges(review.gained).length, 'change');
      if (confirm(`Drop the ${lost} that ${target.name} has gained? Its history keeps them.`))
        promote.run({ previous });
    };
    return (
      <>
        {given.base === undefined && (
          <Picker
            className="row"
            label="It began from"
            value={base}
            options={[
              ...new Map(moves.toReversed().map((move) => [move.version, describeMove(move)])),
            ].toReversed()}
            onChange={setBase}
          />
        )}
        <Meanwhile name={target.name} {...{ review, reviewing }} />
        {lacksFiles && <MissingFiles name={target.name} files={deletedFiles} {...{ partial, setPartial }} />}
        {review.version === previous ? (
          <p>Merging would change nothing in {target.name}.</p>
        ) : (
          <details open={changes.length <= 10}>
            <summary>
              This makes {changes.length > 0 ? plural(changes.length, 'change') : 'no change'} to the values
              of {target.name}
              {deleted > 0 && <strong className="bad">, and deletes {count(deleted)} of its entries</strong>}
            </summary>
            <Changes changes={changes} />
          </details>
        )}
        <div className="row">
          <button
            className="primary"
            disabled={!isReady || promote.isPending}
            onClick={() => promote.run({ base, previous, partial, keep: reviewing.keep, allowErrors: true })}
          >
            {base === previous ? 'Apply to' : 'Merge into'} {target.name}
            {errors.length > 0 && ' with errors'}
          </button>
          {base !== previous && !partial && given.base === undefined && (
            <button disabled={promote.isPending || (lacksFiles && partial === undefined)} onClick={replace}>
              Replace {target.name} with {shortVersion(version)}
            </button>
          )}
        </div>
      </>
    );
  };
  return (
    <Card title={title} actions={<button onClick={onCancel}>Cancel</button>}>
      {reviewing.query.error && partial && (
        <button onClick={() => setPartial(false)}>Do not keep the other files</button>
      )}
      <Loaded query={reviewing.query}>{offer}</Loaded>
      {promote.error && <Failure error={promote.error} />}
    </Card>
  );
}

interface MissingFilesProps {
  readonly name: string;
  readonly files: readonly string[];
  readonly partial: boolean | undefined;
  readonly setPartial: (partial: boolean) => void;
}

function MissingFiles({ name, files, partial, setPartial }: MissingFilesProps): ReactNode {
  const named = files.slice(0, 5).join(', ') + (files.length > 5 ? ` and ${files.length - 5} more` : '');
  return (
    <fieldset className="conflict">
      <legend>
        This version lacks files that {name} has{named && `: ${named}`}.
      </legend>
      <label>
        <input type="radio" name="partial" checked={partial === true} onChange={() => setPartial(true)} />{' '}
        Keep them
      </label>
      <label>
        <input type="radio" name="partial" checked={partial === false} onChange={() => setPartial(false)} />{' '}
        Delete them
      </label>
    </fieldset>
  );
}

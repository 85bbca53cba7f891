import type { StoredWork, Timing, WorkKind } from '@quintain/contracts';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Navigate, useParams } from 'react-router';
import { ApiError, post } from '../api/client';
import { useNames, type NameOf } from '../api/packs';
import { useAction } from '../api/use-action';
import { againForm } from '../forms/links';
import { Download } from '../ui/download';
import { count, dateTime, figure, plural } from '../ui/format';
import { Page } from '../ui/page';
import { Empty, Failure, Loaded } from '../ui/states';
import { isUnfinished, KINDS, pageOf, type WorkOf } from './kinds';
import { OverrideList, termsOf } from './terms';
import { titleOf } from './titles';
import { useWork, workAddress } from './use-work';

/** Progress and cancel while work runs, and why it has no result if it ended without one. */
export function WorkState({ work }: { work: StoredWork }): ReactNode {
  const client = useQueryClient();
  const cancel = useAction({
    mutationFn: () => post(`${workAddress(work.id)}/cancel`),
    onSettled: () => client.invalidateQueries({ queryKey: [workAddress(work.id)] }),
  });
  if (work.status === 'canceled') return <Empty>This was canceled before it finished.</Empty>;
  if (work.error) return <Failure error={new ApiError(work.error.message, 422, work.error.diagnostics)} />;
  if (!isUnfinished(work.status)) return null;
  return (
    <div className="card">
      <div className="row progress">
        <span>{work.status === 'queued' ? 'Waiting for a worker' : 'Fighting'}</span>
        <progress aria-label="Progress" value={work.progress} />
        <span className="number">{count(Math.floor(100 * work.progress))}%</span>
        <button disabled={cancel.isPending} onClick={() => cancel.run()}>
          Cancel
        </button>
      </div>
      {cancel.error && <Failure error={cancel.error} />}
    </div>
  );
}

function factsOf(work: StoredWork): string {
  const { seed } = work.request as { seed?: number };
  const { timing } = (work.result ?? {}) as { timing?: Timing };
  const { pack, fights } = termsOf(work);
  return [
    KINDS[work.kind].label,
    `pack ${pack}`,
    fights,
    seed !== undefined && `seed ${seed}`,
    dateTime(work.createdAt),
    work.startedBy && `started by ${work.startedBy}`,
    timing && `${plural(timing.fights, 'fight')} in all, in ${figure(timing.wallSeconds)} s`,
    timing?.reusedCells && `${plural(timing.reusedCells, 'stored result')} reused`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export interface ViewProps<Kind extends WorkKind> {
  readonly work: WorkOf<Kind>;
  readonly nameOf: NameOf;
}

interface WorkPageProps<Kind extends WorkKind> {
  readonly kind: Kind;
  readonly View: (props: ViewProps<Kind>) => ReactNode;
  readonly Actions?: (props: ViewProps<Kind>) => ReactNode;
}

function Frame<Kind extends WorkKind>({
  work,
  View,
  Actions,
}: WorkPageProps<Kind> & { work: WorkOf<Kind> }): ReactNode {
  const props = { work, nameOf: useNames(work.content, work.packs.before ?? work.packs.baseline) };
  const again = againForm(work);
  return (
    <Page
      title={titleOf(work, props.nameOf)}
      about={factsOf(work)}
      actions={
        <>
          {Actions && <Actions {...props} />}
          {work.status === 'done' && (
            <Download address={`${workAddress(work.id)}/report`} name={`${work.kind}-${work.id}.html`}>
              Download report
            </Download>
          )}
          {again && (
            <Link className="button" to={again}>
              Run again…
            </Link>
          )}
        </>
      }
    >
      <OverrideList of={termsOf(work).overrides} />
      <WorkState work={work} />
      <View {...props} />
    </Page>
  );
}

/** The page of the work that the address names. */
export function WorkPage<Kind extends WorkKind>(props: WorkPageProps<Kind>): ReactNode {
  return (
    <Loaded query={useWork<Kind>(useParams().id!)}>
      {(work) =>
        work.kind === props.kind ? (
          <Frame key={work.id} work={work} {...props} />
        ) : (
          <Navigate to={pageOf(work)} replace />
        )
      }
    </Loaded>
  );
}

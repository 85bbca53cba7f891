import type { Cost, Outline, Standings } from '@quintain/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError, get, path, post, withQuery } from '../api/client';
import { useAction } from '../api/use-action';
import { duration } from '../ui/format';
import { Empty, Failure, Loaded } from '../ui/states';
import { newIdempotencyKey, startWork } from '../work/start-work';

/** Opening the page starts the sweep unasked only if it is this cheap. */
const FREE_SECONDS = 30;

interface Props {
  readonly outline: Outline;
  /** The ref or version that the outline was asked of. */
  readonly content: string;
  readonly metric: string;
  /** Draws the sweep. `again` is the button that starts it anew. */
  readonly children: (id: string, again: ReactNode) => ReactNode;
}

interface Found {
  readonly request: Record<string, unknown>;
  readonly id?: string;
  /** Absent if even the estimate would take too long. */
  readonly cost?: Cost;
}

function isRefusal(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

/** Gives no `id` if there is no sweep yet and it is too dear, or the key may only read. */
async function findOrStart({ outline, content, metric }: Omit<Props, 'children'>): Promise<Found> {
  const { sweep, iterations } = await get<Standings>(
    withQuery(path`/v1/content/${outline.content}/standings`, { metric }),
  );
  const request = { content, metric, iterations };
  if (sweep) return { request, id: sweep.id };
  const cost = await post<Cost>('/v1/estimates', { kind: 'sweep', request }).catch((error: unknown) => {
    if (error instanceof ApiError && error.diagnostics[0]?.code === 'limit-exceeded') return undefined;
    throw error;
  });
  if (!cost || cost.seconds[1] > FREE_SECONDS) return { request, cost };
  try {
    return { request, id: (await startWork('sweep', request, newIdempotencyKey())).id };
  } catch (error) {
    if (isRefusal(error, 403)) return { request, cost };
    throw error;
  }
}

/** Finds the sweep of every build in every encounter that stands for a version, or else has one fought. */
export function WholeSweep({ children, ...asked }: Props): ReactNode {
  const query = useQuery({
    queryKey: ['overview', asked.outline.content, asked.metric],
    queryFn: () => findOrStart(asked),
    // Or a sweep that was just canceled would start again.
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const start = useAction({
    mutationFn: () => startWork('sweep', query.data!.request, newIdempotencyKey()),
    onSuccess: () => query.refetch(),
  });
  const again = (
    <button className="primary" disabled={start.isPending} onClick={() => start.run()}>
      Fight them all
    </button>
  );
  return (
    <>
      {start.error && <Failure error={start.error} />}
      <Loaded query={query}>
        {({ id, cost }) =>
          id === undefined ? (
            <Empty>
              This version has not been fought yet. {cost && `That takes about ${duration(cost.seconds[1])}.`}{' '}
              {again}
            </Empty>
          ) : (
            children(id, again)
          )
        }
      </Loaded>
    </>
  );
}

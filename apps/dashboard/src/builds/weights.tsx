import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAction } from '../api/use-action';
import { WeightsTable } from '../search/weights-page';
import { useChoices } from '../ui/address';
import { Card } from '../ui/page';
import { Failure, Loaded } from '../ui/states';
import { isUnfinished, pageOf, type WorkOf } from '../work/kinds';
import { newIdempotencyKey, startWork } from '../work/start-work';
import { useWork } from '../work/use-work';
import { WorkState } from '../work/work-page';
import type { Bout } from './use-trials';

function isOf({ content, request }: WorkOf<'weights'>, bout: Bout): boolean {
  const fields = ['build', 'encounter', 'metric', 'set'] as const;
  return (
    content === bout.version &&
    fields.every((name) => JSON.stringify(request[name]) === JSON.stringify(bout[name]))
  );
}

/** Weights that were measured before the page's last change would not be of the build that it shows. */
function Measured({ id, bout, offer }: { id: string; bout: Bout; offer: ReactNode }): ReactNode {
  return (
    <Loaded query={useWork<'weights'>(id)}>
      {(work) => {
        if (work.kind !== 'weights' || !isOf(work, bout)) return offer;
        if (!work.result) {
          return (
            <>
              <WorkState work={work} />
              {!isUnfinished(work.status) && offer}
            </>
          );
        }
        return (
          <>
            <WeightsTable result={work.result} />
            <Link to={pageOf(work)}>Open these weights on their own page</Link>
          </>
        );
      }}
    </Loaded>
  );
}

/** They take some seconds of fighting, so they wait to be asked for. */
export function Weights({ bout }: { bout: Bout }): ReactNode {
  const [choices, choose] = useChoices();
  const { version: content, build, encounter, metric, set } = bout;
  const start = useAction({
    mutationFn: () => startWork('weights', { content, build, encounter, metric, set }, newIdempotencyKey()),
    onSuccess: ({ id }) => choose({ weights: id }),
  });
  const id = choices.get('weights');
  const offer = (
    <div className="row">
      <button disabled={start.isPending} onClick={() => start.run()}>
        Measure the weights
      </button>
    </div>
  );
  return (
    <Card
      title="Stat weights"
      about="What one more point of each stat is worth to this build, in this encounter."
    >
      {start.error && <Failure error={start.error} />}
      {id === null ? offer : <Measured id={id} bout={bout} offer={offer} />}
    </Card>
  );
}

import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { NameOf } from '../api/packs';
import { useAction } from '../api/use-action';
import { WeightsTable } from '../search/weights-page';
import { useChoices } from '../ui/address';
import { Card } from '../ui/page';
import { Failure, Loaded } from '../ui/states';
import { isUnfinished, pageOf, type WorkOf } from '../work/kinds';
import { newIdempotencyKey, startWork } from '../work/start-work';
import { termsOf } from '../work/terms';
import { useWork } from '../work/use-work';
import { WorkState } from '../work/work-page';
import type { Bout } from './use-trials';

function isOf(work: WorkOf<'weights'>, bout: Bout): boolean {
  const { overrides, level } = termsOf(work);
  const asked = { ...work.request, set: overrides, level };
  const fields = ['build', 'party', 'encounter', 'metric', 'set', 'level'] as const;
  return (
    work.content === bout.version &&
    fields.every((name) => JSON.stringify(asked[name]) === JSON.stringify(bout[name]))
  );
}

interface Props {
  readonly bout: Bout;
  readonly nameOf: NameOf;
}

/** Weights that were measured before the page's last change would not be of the build that it shows. */
function Measured({ id, bout, offer, nameOf }: Props & { id: string; offer: ReactNode }): ReactNode {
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
            <WeightsTable result={work.result} nameOf={nameOf} />
            <Link to={pageOf(work)}>Open these weights on their own page</Link>
          </>
        );
      }}
    </Loaded>
  );
}

/** They take some seconds of fighting, so they wait to be asked for. */
export function Weights({ bout, nameOf }: Props): ReactNode {
  const [choices, choose] = useChoices();
  const { version: content, party, build, encounter, metric, set, level } = bout;
  const start = useAction({
    mutationFn: () =>
      startWork('weights', { content, build, party, encounter, metric, set, level }, newIdempotencyKey()),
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
      about={`What one more point of each stat is worth to this build, in this encounter${bout.party ? ' and party' : ''}.`}
    >
      {start.error && <Failure error={start.error} />}
      {id === null ? offer : <Measured id={id} bout={bout} offer={offer} nameOf={nameOf} />}
    </Card>
  );
}

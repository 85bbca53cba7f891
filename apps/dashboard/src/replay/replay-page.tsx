import type { FoundFight, Replay, SimulationResult } from '@quintain/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { get, path, withQuery } from '../api/client';
import { useNames } from '../api/packs';
import { useGet } from '../api/queries';
import { useChoices, type Changes } from '../ui/address';
import { count, figure } from '../ui/format';
import { Page } from '../ui/page';
import { Picker, type Option } from '../ui/picker';
import { Empty, Loaded } from '../ui/states';
import { pageOf, type WorkOf } from '../work/kinds';
import { OverrideList, termsOf } from '../work/terms';
import { titleOf } from '../work/titles';
import { useWork } from '../work/use-work';
import { Player } from './player';

type Simulation = WorkOf<'simulation'>;

const SAMPLES = new Map([
  ['median', 'The median, by DPS'],
  ['min', 'The worst, by DPS'],
  ['max', 'The best, by DPS'],
]);
/** The kinds of fight that the service can look for. */
const SOUGHT = new Map([
  ['lost', 'A lost one'],
  ['death', 'One with a death'],
  ['drawn', 'A drawn one'],
  ['timedOut', 'One that ran out of time'],
  ['won', 'A won one'],
]);
const OUTCOMES = { won: 'won', lost: 'lost', drawn: 'drawn', timedOut: 'time ran out' };
/** Another fight has other events and, if a wave never comes, other actors. */
const FROM_THE_START: Changes = { time: null, event: null, who: null, follow: null, from: null };

function kindsIn({ outcomes, memberSurvival }: SimulationResult): Option[] {
  const shares: Readonly<Record<string, number | undefined>> = {
    ...outcomes,
    death: 1 - (memberSurvival?.mean ?? 1),
  };
  return [...SAMPLES, ...[...SOUGHT].filter(([kind]) => (shares[kind] ?? 0) > 0)];
}

/** Null if there is no such fight from `from` on. */
async function iterationOf(
  { id, result }: Simulation,
  fight: string,
  from: number,
  signal: AbortSignal,
): Promise<number | null> {
  if (/^\d+$/.test(fight)) return Number(fight);
  if (!SOUGHT.has(fight)) return result!.samples[fight === 'min' || fight === 'max' ? fight : 'median'];
  let found: FoundFight = { iteration: null, next: from };
  while (found.next !== null) {
    found = await get(
      withQuery(path`/v1/simulations/${id}/fight`, { kind: fight, from: found.next }),
      signal,
    );
  }
  return found.iteration;
}

function Fight({ work, iteration }: { work: Simulation; iteration: number }): ReactNode {
  const nameOf = useNames(work.content);
  const address = withQuery(path`/v1/simulations/${work.id}/replay`, { iteration });
  return (
    <Loaded query={useGet<Replay>(address, { staleTime: Infinity })}>
      {(replay) => (
        <>
          <p role="status">
            <strong>Fight {iteration}</strong>: {OUTCOMES[replay.outcome]} after {figure(replay.duration)} s,
            with {figure(replay.dps)} DPS.
            {iteration >= work.result!.iterations &&
              ` It is past the ${count(work.result!.iterations)} that the result counts.`}
          </p>
          <Player key={iteration} replay={replay} nameOf={nameOf} />
        </>
      )}
    </Loaded>
  );
}

function Fights({ work }: { work: Simulation }): ReactNode {
  const [choices, choose] = useChoices();
  const [fight, from] = [choices.get('fight') ?? 'median', Number(choices.get('from'))];
  const query = useQuery({
    queryKey: ['fight', work.id, fight, from],
    queryFn: ({ signal }) => iterationOf(work, fight, from, signal),
    staleTime: 'static',
  });
  const { pack, fights, overrides } = termsOf(work);
  const open = (chosen: string): void => choose({ ...FROM_THE_START, fight: chosen });
  const numbered: Option[] = /^\d+$/.test(fight) ? [[fight, `Number ${fight}`]] : [];
  return (
    <Page
      title={`Replay of ${titleOf(work, useNames(work.content))}`}
      about={`Pack ${pack} · ${fights} · seed ${work.request.seed}`}
      actions={
        <Link className="button" to={pageOf(work)}>
          Back to the result
        </Link>
      }
    >
      <OverrideList of={overrides} />
      <div className="row">
        <Picker
          label="Fight"
          value={fight}
          options={[...kindsIn(work.result!), ...numbered]}
          onChange={open}
        />
        {SOUGHT.has(fight) && typeof query.data === 'number' && (
          <button onClick={() => choose({ ...FROM_THE_START, from: query.data! + 1 })}>
            Next such fight
          </button>
        )}
        <form className="row" action={(form) => open(form.get('number') as string)}>
          <input
            name="number"
            type="number"
            min={0}
            required
            aria-label="Number of a fight"
            placeholder="Number"
            className="fight-number"
          />
          <button>Open</button>
        </form>
      </div>
      <Loaded query={query}>
        {(iteration) =>
          iteration === null ? (
            <Empty>
              There is no {from > 0 && 'other '}such fight.{' '}
              {from > 0 && <button onClick={() => open(fight)}>Back to the first</button>}
            </Empty>
          ) : (
            <Fight work={work} iteration={iteration} />
          )
        }
      </Loaded>
    </Page>
  );
}

export function ReplayPage(): ReactNode {
  return (
    <Loaded query={useWork<'simulation'>(useParams().id!)}>
      {(work) =>
        work.kind === 'simulation' && work.result ? (
          <Fights work={work} />
        ) : (
          <Empty>
            Only a finished simulation has fights to replay. <Link to={pageOf(work)}>Open this work.</Link>
          </Empty>
        )
      }
    </Loaded>
  );
}

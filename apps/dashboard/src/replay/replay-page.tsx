import type { Replay } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { path, withQuery } from '../api/client';
import { useNames } from '../api/packs';
import { useGet } from '../api/queries';
import { useChoices } from '../ui/address';
import { figure } from '../ui/format';
import { Page } from '../ui/page';
import { Picker } from '../ui/picker';
import { Empty, Loaded } from '../ui/states';
import { pageOf, type WorkOf } from '../work/kinds';
import { titleOf } from '../work/titles';
import { useWork } from '../work/use-work';
import { Player } from './player';

const FIGHTS = [
  ['median', 'The median'],
  ['min', 'The worst'],
  ['max', 'The best'],
] as const;
const OUTCOMES = { won: 'won', lost: 'lost', drawn: 'drawn', timedOut: 'time ran out' };

function Fight({ work }: { work: WorkOf<'simulation'> }): ReactNode {
  const [choices, choose] = useChoices();
  const nameOf = useNames(work.content);
  const [fight] = FIGHTS.find(([name]) => name === choices.get('fight')) ?? FIGHTS[0];
  const iteration = work.result!.samples[fight];
  const query = useGet<Replay>(withQuery(path`/v1/simulations/${work.id}/replay`, { iteration }), {
    staleTime: Infinity,
  });
  const { data } = query;
  return (
    <Page
      title={`Replay of ${titleOf(work, nameOf)}`}
      about={`Iteration ${iteration}${data ? ` · ${figure(data.dps)} DPS · ${OUTCOMES[data.outcome]} after ${figure(data.duration)} s` : ''}`}
      actions={
        <>
          <Picker
            label="Fight, by DPS"
            value={fight}
            options={FIGHTS}
            onChange={(chosen) => choose({ fight: chosen, time: null })}
          />
          <Link className="button" to={pageOf(work)}>
            Back to the result
          </Link>
        </>
      }
    >
      <Loaded query={query}>{(replay) => <Player key={iteration} replay={replay} nameOf={nameOf} />}</Loaded>
    </Page>
  );
}

export function ReplayPage(): ReactNode {
  return (
    <Loaded query={useWork<'simulation'>(useParams().id!)}>
      {(work) =>
        work.kind === 'simulation' && work.result ? (
          <Fight work={work} />
        ) : (
          <Empty>
            Only a finished simulation has fights to replay. <Link to={pageOf(work)}>Open this work.</Link>
          </Empty>
        )
      }
    </Loaded>
  );
}

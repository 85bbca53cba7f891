import type { FightEvent } from '@quintain/model';
import { memo, type ReactNode } from 'react';
import { figure } from '../ui/format';
import { Card } from '../ui/page';
import { Empty } from '../ui/states';
import { Table } from '../ui/table';
import type { Actor } from './cast';
import type { Names } from './deeds';

interface Props extends Names {
  readonly events: readonly FightEvent[];
  readonly goTo: (happened: number) => void;
}

function lastBlow({ number, death }: Actor, { events, cast, nameOf }: Props): string {
  for (let place = death!; place >= 0; place--) {
    const event = events[place]!;
    if ((event.kind !== 'hit' && event.kind !== 'tick') || event.target !== number) continue;
    const means = event.kind === 'hit' ? nameOf('skills', event.skill) : nameOf('statuses', event.part);
    return `${cast.get(event.actor)?.name}'s ${means}, for ${figure(event.amount)}`;
  }
  return '';
}

/** The party's deaths come first, however many monsters died before them. */
export const Deaths = memo(function Deaths(props: Props): ReactNode {
  const { events, cast, goTo } = props;
  const dead = [...cast.values()]
    .filter(({ death }) => death !== undefined)
    .sort((a, b) => Number(b.isMember) - Number(a.isMember) || a.death! - b.death!);
  return (
    <Card title="Deaths">
      {dead.length === 0 ? (
        <Empty>Nobody dies in this fight.</Empty>
      ) : (
        <div className="bounded">
          <Table
            rows={dead}
            columns={[
              [
                'When',
                ({ death }) => (
                  <button className="link" onClick={() => goTo(death! + 1)}>
                    {events[death!]!.time.toFixed(2)} s
                  </button>
                ),
                'number tight',
              ],
              ['Who', ({ name, isMember }) => (isMember ? <strong className="bad">{name}</strong> : name)],
              ['Last blow', (actor) => lastBlow(actor, props)],
            ]}
          />
        </div>
      )}
    </Card>
  );
});

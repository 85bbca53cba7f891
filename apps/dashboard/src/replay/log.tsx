import type { FightEvent } from '@quintain/model';
import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useChoices } from '../ui/address';
import { FilterBox, passes } from '../ui/filter';
import { count, plural } from '../ui/format';
import { Picker, type Option } from '../ui/picker';
import { deedOf, type Names } from './deeds';

/** The list holds the present event's page of lines, and one page to either side. */
const PAGE = 60;

const KINDS = new Map<string, readonly [label: string, ...kinds: FightEvent['kind'][]]>([
  ['damage', ['Damage', 'hit', 'tick', 'miss']],
  ['healing', ['Healing and gains', 'heal', 'gain']],
  ['uses', ['Uses', 'start', 'land', 'flight', 'wasted', 'interrupted']],
  ['statuses', ['Statuses', 'status']],
  ['deaths', ['Deaths and arrivals', 'death', 'spawn', 'leave']],
  ['moves', ['Moves', 'move']],
]);

interface LogProps extends Names {
  readonly events: readonly FightEvent[];
  /** How many of them have happened. */
  readonly happened: number;
  readonly goTo: (happened: number) => void;
}

/** The numbers, from 1, of the events that pass the filters. */
function useShown({ events, cast, nameOf }: LogProps, who: string, kind: string, search: string): number[] {
  return useMemo(() => {
    const kinds = KINDS.get(kind)?.slice(1);
    const isWanted = (event: FightEvent): boolean => {
      const [actor, target] = [
        'actor' in event ? event.actor : null,
        'target' in event ? event.target : null,
      ];
      if (kinds && !kinds.includes(event.kind)) return false;
      if (who !== '' && actor !== Number(who) && target !== Number(who)) return false;
      return search === '' || passes(search, cast.get(actor!)?.name ?? '', deedOf(event, { cast, nameOf }));
    };
    return events.flatMap((event, place) => (isWanted(event) ? [place + 1] : []));
  }, [events, cast, nameOf, who, kind, search]);
}

export const EventLog = memo(function EventLog(props: LogProps): ReactNode {
  const { events, happened, cast, goTo } = props;
  const [choices, choose] = useChoices();
  const [search, setSearch] = useState('');
  const [who, kind] = [choices.get('who') ?? '', choices.get('kind') ?? ''];
  const shown = useShown(props, who, kind, search);
  const present = shown.findLastIndex((number) => number <= happened);
  const first = Math.max(0, (Math.floor(present / PAGE) - 1) * PAGE);
  const lines = shown.slice(first, first + 3 * PAGE);
  const [earlier, later] = [shown[first - 1], shown[first + lines.length]];
  const [previous, next] = [shown.findLast((number) => number < happened), shown[present + 1]];

  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const line = list.current!.querySelector<HTMLElement>('[aria-current=true]');
    // `scrollIntoView` would move the whole page too.
    list.current!.scrollTop = line ? line.offsetTop - list.current!.clientHeight * 0.6 : 0;
  }, [present, shown]);

  const jump = (label: string, number: number | undefined): ReactNode => (
    <button disabled={number === undefined} onClick={() => goTo(number!)}>
      {label}
    </button>
  );
  return (
    <div className="plain">
      <div className="row">
        <Picker
          label="Who"
          value={who}
          options={[
            ['', 'Anyone'],
            ...[...cast.values()].map(({ number, name }): Option => [String(number), name]),
          ]}
          onChange={(chosen) => choose({ who: chosen })}
        />
        <Picker
          label="What"
          value={kind}
          options={[['', 'Anything'], ...[...KINDS].map(([name, [label]]): Option => [name, label])]}
          onChange={(chosen) => choose({ kind: chosen })}
        />
        <FilterBox label="Filter the log" value={search} onChange={setSearch} />
      </div>
      <ol ref={list} className="log plain" aria-label="Events">
        {earlier !== undefined && <li>{jump('Earlier events…', earlier)}</li>}
        {lines.map((number) => {
          const event = events[number - 1]!;
          const isPresent = number === shown[present];
          return (
            <li key={number}>
              <button
                className={isPresent ? 'marked' : number > happened ? 'muted' : undefined}
                aria-current={isPresent}
                // The two buttons below step through the lines, which would each be a stop for Tab.
                tabIndex={isPresent ? 0 : -1}
                onClick={() => goTo(number)}
              >
                <span className="number muted">{event.time.toFixed(2)}</span>
                <span className={event.kind === 'death' ? 'bad' : undefined}>
                  {'actor' in event && <strong>{cast.get(event.actor)?.name} </strong>}
                  {deedOf(event, props)}
                </span>
              </button>
            </li>
          );
        })}
        {later !== undefined && <li>{jump('Later events…', later)}</li>}
      </ol>
      <div className="row">
        {jump('Previous event', previous)}
        {jump('Next event', next)}
        <span className="muted">
          {shown.length < events.length && `${count(shown.length)} of `}
          {plural(events.length, 'event')}
        </span>
      </div>
    </div>
  );
});

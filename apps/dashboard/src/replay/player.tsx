import type { Replay } from '@quintain/contracts';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { NameOf } from '../api/packs';
import { useChoices } from '../ui/address';
import { Bar, Legend } from '../ui/figures';
import { count, figure, plural } from '../ui/format';
import { Card } from '../ui/page';
import { Picker } from '../ui/picker';
import { Table } from '../ui/table';
import { Field } from './field';
import { EventLog } from './log';
import { eventsBy, groundOf, sceneAfter, type Fighter } from './scene';

const SPEEDS = ['0.25', '1', '4'].map((speed) => [speed, `${speed}×`] as const);
const SHARE_DELAY_MILLISECONDS = 250;

/** Many events share an instant, so a moment is a time and a count of events. */
interface Moment {
  readonly time: number;
  readonly happened: number;
}

/** An actor's name is an id, with a number after it if there are several of its kind. */
function displayNames({ actors, events }: Replay, nameOf: NameOf): string[] {
  const names = actors.map((name) => nameOf('builds', name));
  for (const event of events) {
    if (event.kind !== 'spawn' || event.monster === null) continue;
    names[event.actor] =
      nameOf('monsters', event.monster) + (actors[event.actor] ?? '').slice(event.monster.length);
  }
  return names;
}

function Standing({
  fighters,
  names,
  nameOf,
}: {
  fighters: Fighter[];
  names: string[];
  nameOf: NameOf;
}): ReactNode {
  const statusesOf = ({ statuses }: Fighter): string =>
    [...statuses]
      .map(([id, stacks]) => nameOf('statuses', id) + (stacks > 1 ? ` ×${stacks}` : ''))
      .join(', ');
  return (
    <Card title="Still standing">
      <Table
        rows={fighters}
        columns={[
          ['Who', ({ actor }) => names[actor]],
          ['Life', ({ life }) => (life === null ? 'cannot die' : count(life)), 'number'],
          [
            '',
            ({ life, fullLife, isMonster }) =>
              life !== null && (
                <Bar
                  spans={[
                    {
                      from: 0,
                      to: Math.min(1, life / fullLife!),
                      color: isMonster ? 'var(--down)' : undefined,
                    },
                  ]}
                />
              ),
          ],
          ['Statuses', statusesOf, 'wide'],
        ]}
      />
    </Card>
  );
}

export function Player({ replay, nameOf }: { replay: Replay; nameOf: NameOf }): ReactNode {
  const { events, duration } = replay;
  const [choices, choose] = useChoices();
  const at = (time: number): Moment => {
    const within = Math.max(0, Math.min(duration, time));
    return { time: within, happened: within === duration ? events.length : eventsBy(events, within) };
  };
  const [{ time, happened }, setMoment] = useState(() => at(Number(choices.get('time')) || 0));
  const [speed, setSpeed] = useState('1');
  const [playing, setPlaying] = useState(false);
  const isPlaying = playing && time < duration;

  useEffect(() => {
    if (!isPlaying) {
      const timer = setTimeout(
        () => choose({ time: time > 0 ? +time.toFixed(6) : null }),
        SHARE_DELAY_MILLISECONDS,
      );
      return () => clearTimeout(timer);
    }
    const since = performance.now();
    let frame = requestAnimationFrame(function advance() {
      setMoment(at(time + ((performance.now() - since) / 1_000) * Number(speed)));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
    // While it plays, the time moves by this effect and must not restart it.
  }, [isPlaying, speed, isPlaying || time]);

  const stopAt = (moment: Moment): void => {
    setPlaying(false);
    setMoment(moment);
  };
  const goTo = (number: number): void => stopAt({ time: events[number - 1]!.time, happened: number });
  const togglePlay = (): void => {
    if (time >= duration) setMoment(at(0));
    setPlaying(!isPlaying);
  };
  const ground = useMemo(() => groundOf(events), [events]);
  const names = useMemo(() => displayNames(replay, nameOf), [replay, nameOf]);
  const scene = sceneAfter(events.slice(0, happened), time);
  return (
    <>
      <div className="card">
        <div className="row">
          <button className="primary play" onClick={togglePlay}>
            {isPlaying ? 'Pause' : 'Play'}
          </button>
          <button disabled={happened <= 1} onClick={() => goTo(happened - 1)}>
            Previous event
          </button>
          <button disabled={happened >= events.length} onClick={() => goTo(happened + 1)}>
            Next event
          </button>
          <input
            className="scrubber"
            type="range"
            aria-label="Time"
            aria-valuetext={`${time.toFixed(1)} seconds`}
            max={Math.ceil(10 * duration) / 10}
            step={0.1}
            value={time}
            onChange={({ target }) => stopAt(at(target.valueAsNumber))}
          />
          <span className="number clock">
            {time.toFixed(1)} of {duration.toFixed(1)} s
          </span>
          <Picker label="Speed" value={speed} options={SPEEDS} onChange={setSpeed} />
        </div>
        <div className="stage">
          <div className="plain">
            <Field scene={scene} time={time} ground={ground} names={names} />
            <div className="heading">
              <Legend
                entries={[
                  ['party', 'var(--up)', '●'],
                  ['monsters', 'var(--down)', '◆'],
                  ['dead', 'var(--muted)', '✕'],
                ]}
              />
              <span className="number">{figure(scene.dealt)} damage dealt so far</span>
            </div>
          </div>
          <EventLog events={events} happened={happened} names={names} nameOf={nameOf} goTo={goTo} />
        </div>
        {replay.omittedEvents > 0 && (
          <p className="warn">
            This fight is too long to show whole: {plural(replay.omittedEvents, 'event')} before its end are
            left out.
          </p>
        )}
      </div>
      <Standing
        fighters={[...scene.fighters.values()].filter(({ isDead }) => !isDead)}
        names={names}
        nameOf={nameOf}
      />
    </>
  );
}

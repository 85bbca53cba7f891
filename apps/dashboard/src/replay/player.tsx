import type { Replay } from '@quintain/contracts';
import { useMemo, useState, type ReactNode } from 'react';
import type { NameOf } from '../api/packs';
import { useChoices } from '../ui/address';
import { Bar, Legend } from '../ui/figures';
import { count, figure, plural } from '../ui/format';
import { Card } from '../ui/page';
import { Picker } from '../ui/picker';
import { Table } from '../ui/table';
import { castOf, mainFoes, type Actor, type Cast } from './cast';
import { Deaths } from './deaths';
import { Field } from './field';
import { EventLog } from './log';
import { groundOf, sceneAt, type Fighter } from './scene';
import { Timeline } from './timeline';
import { usePlayback, type Playback } from './use-playback';

const SPEEDS = ['0.25', '1', '4'].map((speed) => [speed, `${speed}×`] as const);

function Standing({ fighters, nameOf }: { fighters: Fighter[]; nameOf: NameOf }): ReactNode {
  const statusesOf = ({ statuses }: Fighter): string =>
    [...statuses]
      .map(([id, stacks]) => nameOf('statuses', id) + (stacks > 1 ? ` ×${stacks}` : ''))
      .join(', ');
  const bar = ({ life, fullLife, actor }: Fighter): ReactNode =>
    life !== null && (
      <Bar
        spans={[
          { from: 0, to: Math.min(1, life / fullLife!), color: actor.isFoe ? 'var(--down)' : undefined },
        ]}
      />
    );
  return (
    <Card title="Still standing">
      <div className="bounded">
        <Table
          rows={fighters}
          columns={[
            ['Who', ({ actor }) => actor.name],
            ['Life', ({ life }) => (life === null ? 'cannot die' : count(life)), 'number'],
            ['', bar, 'optional'],
            ['Statuses', statusesOf],
          ]}
        />
      </div>
    </Card>
  );
}

function Scrubber({
  playback: { time, seek },
  duration,
}: {
  playback: Playback;
  duration: number;
}): ReactNode {
  const end = Math.ceil(10 * duration) / 10;
  return (
    <>
      <input
        className="scrubber"
        type="range"
        aria-label="Time"
        aria-valuetext={`${time.toFixed(1)} seconds`}
        // Without `min`, steps count from the present value, and miss the end.
        min={0}
        max={end}
        step={0.1}
        // Rounded down, so that it stands at its end only when the fight does.
        value={time >= duration ? end : Math.floor(10 * time + 1e-6) / 10}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <span className="number clock">
        {time.toFixed(1)} of {duration.toFixed(1)} s
      </span>
    </>
  );
}

/** The first member to die, or else the first. */
function firstOfInterest(cast: Cast): Actor {
  const members = [...cast.values()].filter(({ isMember }) => isMember);
  return members.sort((a, b) => (a.death ?? Number.MAX_VALUE) - (b.death ?? Number.MAX_VALUE))[0]!;
}

export function Player({ replay, nameOf }: { replay: Replay; nameOf: NameOf }): ReactNode {
  const { events, duration, omittedEvents } = replay;
  const [speed, setSpeed] = useState('1');
  const playback = usePlayback(replay, Number(speed));
  const { time, happened, seek, goTo } = playback;
  const ground = useMemo(() => groundOf(events), [events]);
  const cast = useMemo(() => castOf(replay, nameOf), [replay, nameOf]);
  const followed = cast.get(Number(useChoices()[0].get('follow') ?? -1)) ?? firstOfInterest(cast);
  const notable = useMemo(
    () => new Set([followed, ...mainFoes(cast, 1)].map(({ number }) => number)),
    [cast, followed],
  );
  const scene = sceneAt(events, cast, playback);
  const fight = { events, cast, nameOf };
  return (
    <>
      <div className="card controls">
        <div className="row">
          <button className="primary play" onClick={playback.toggle}>
            {playback.isPlaying ? 'Pause' : 'Play'}
          </button>
          <Scrubber playback={playback} duration={duration} />
          <Picker label="Speed" value={speed} options={SPEEDS} onChange={setSpeed} />
        </div>
      </div>
      {omittedEvents > 0 && (
        <p className="warn">
          This fight is too long to show whole: {plural(omittedEvents, 'event')} before its end are left out.
        </p>
      )}
      <Timeline {...fight} {...{ duration, time, scene, followed, seek }} />
      <div className="card">
        <div className="stage">
          <div className="plain">
            <Field scene={scene} time={time} ground={ground} notable={notable} />
            <div className="heading">
              <Legend
                entries={[
                  ['party', 'var(--up)', '●'],
                  ['foes', 'var(--down)', '◆'],
                  ['dead', 'var(--muted)', '✕'],
                ]}
              />
              <span className="number">{figure(scene.dealt)} damage dealt so far</span>
            </div>
          </div>
          <EventLog {...fight} happened={happened} goTo={goTo} />
        </div>
      </div>
      <div className="columns">
        <Deaths {...fight} goTo={goTo} />
        <Standing fighters={[...scene.fighters.values()].filter(({ isDead }) => !isDead)} nameOf={nameOf} />
      </div>
    </>
  );
}

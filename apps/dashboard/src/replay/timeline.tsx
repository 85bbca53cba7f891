import type { FightEvent } from '@quintain/model';
import { useMemo, type MouseEvent, type ReactNode } from 'react';
import { termName } from '../api/packs';
import { SERIES_COLORS } from '../charts/chart';
import { useChoices } from '../ui/address';
import { Legend } from '../ui/figures';
import { capitalized, count, figure, words } from '../ui/format';
import { Card } from '../ui/page';
import { Picker, type Option } from '../ui/picker';
import { mainFoes, type Actor } from './cast';
import type { Names } from './deeds';
import { poolAt, type Scene } from './scene';
import { PoolDrawing, StatusDrawing, UsesDrawing } from './timeline-rows';
import { tracksOf } from './tracks';

const MOST_FOES = 3;
const MOST_MEMBERS = 10;
const SPANS = [60, 20, 5];
const TICKS = 4;

interface TimelineProps extends Names {
  readonly events: readonly FightEvent[];
  readonly duration: number;
  readonly time: number;
  readonly scene: Scene;
  /** The actor whose lanes, statuses and resources are drawn. */
  readonly followed: Actor;
  readonly seek: (time: number) => void;
}

/** The part of the fight that is drawn, and the lines that cross every row. */
interface Frame {
  readonly from: number;
  readonly span: number;
  readonly time: number;
  readonly deaths: readonly number[];
  readonly seek: (time: number) => void;
}

interface RowProps {
  readonly frame: Frame;
  readonly label: ReactNode;
  /** What the row holds at the present moment. */
  readonly now: ReactNode;
  readonly className?: string;
  readonly diedAt?: number;
  readonly children?: ReactNode;
}

function Row({
  frame: { from, span, time, deaths, seek },
  label,
  now,
  className,
  diedAt,
  children,
}: RowProps): ReactNode {
  const onClick = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    seek(from + (span * (clientX - left)) / width);
  };
  return (
    <tr className={className}>
      <th scope="row">{label}</th>
      <td className="track" onClick={onClick} aria-hidden>
        <svg viewBox={`${from} 0 ${span} 1`} preserveAspectRatio="none">
          {children}
          <path className="line death" d={deaths.map((at) => `M${at} 0V1`).join('')} />
          <path className="line present" d={`M${time} 0V1`} />
        </svg>
        {diedAt !== undefined && diedAt >= from && diedAt <= from + span && (
          <span className="cross" style={{ left: `${(100 * (diedAt - from)) / span}%` }} />
        )}
      </td>
      <td className="now">{now}</td>
    </tr>
  );
}

function Doings({
  frame,
  events,
  duration,
  time,
  scene,
  followed,
  nameOf,
}: TimelineProps & { frame: Frame }): ReactNode {
  const { lanes, statuses, triggered } = useMemo(
    () => tracksOf(events, followed.number, duration),
    [events, followed, duration],
  );
  const styles = useMemo(() => {
    const skills = new Set([...lanes.values(), triggered].flat().map(({ skill }) => skill));
    const colorOf = (place: number): string => SERIES_COLORS[place] ?? `hsl(${(place * 137) % 360} 55% 50%)`;
    return new Map(
      [...skills].map((skill, place) => [skill, { name: nameOf('skills', skill), color: colorOf(place) }]),
    );
  }, [lanes, triggered, nameOf]);
  const fighter = scene.fighters.get(followed.number);
  const living = fighter?.isDead ? undefined : fighter;
  const row = { frame, className: 'detail' };
  return (
    <>
      {followed.pools
        .filter(({ resource }) => resource !== 'life')
        .map((curve) => (
          <Row
            key={curve.resource}
            {...row}
            label={capitalized(termName(curve.resource, nameOf))}
            now={living && figure(poolAt(curve, time).value)}
          >
            <PoolDrawing curve={curve} color="#009e73" />
          </Row>
        ))}
      {[...lanes].map(([lane, uses]) => {
        const use = living?.uses.get(lane);
        return (
          <Row
            key={lane}
            {...row}
            label={`${capitalized(words(lane))} lane`}
            now={use && use.endsAt >= time && nameOf('skills', use.skill)}
          >
            <UsesDrawing uses={uses} styles={styles} />
          </Row>
        );
      })}
      {triggered.length > 0 && (
        <Row {...row} label="Triggered" now="">
          <UsesDrawing uses={triggered} styles={styles} />
        </Row>
      )}
      {styles.size > 0 && (
        <tr>
          <td className="optional" />
          <td colSpan={2}>
            <Legend entries={[...styles.values()].map(({ name, color }) => [name, color])} />
          </td>
        </tr>
      )}
      {[...statuses].map(([status, held]) => {
        const stacks = living?.statuses.get(status);
        return (
          <Row
            key={status}
            {...row}
            label={nameOf('statuses', status)}
            now={stacks && (stacks > 1 ? `×${stacks}` : 'up')}
          >
            <StatusDrawing held={held} />
          </Row>
        );
      })}
    </>
  );
}

function Life({
  actor,
  frame,
  events,
  scene,
  followed,
}: TimelineProps & { actor: Actor; frame: Frame }): ReactNode {
  const [, choose] = useChoices();
  const curve = actor.pools.find(({ resource }) => resource === 'life');
  const fighter = scene.fighters.get(actor.number);
  const life = fighter && (fighter.life === null ? 'cannot die' : `${count(fighter.life)} life`);
  return (
    <Row
      frame={frame}
      className="life"
      label={
        <button
          className="link"
          aria-expanded={actor === followed}
          onClick={() => choose({ follow: actor.number })}
        >
          {actor.name}
        </button>
      }
      now={fighter?.isDead ? <span className="bad">dead</span> : life}
      diedAt={actor.death === undefined ? undefined : events[actor.death]!.time}
    >
      {curve && <PoolDrawing curve={curve} color={actor.isFoe ? 'var(--down)' : 'var(--up)'} />}
    </Row>
  );
}

/** Each actor's life through the fight, and under one of them its resources, lanes and statuses. */
export function Timeline(props: TimelineProps): ReactNode {
  const { events, duration, time, cast, followed, seek } = props;
  const [choices, choose] = useChoices();
  const spans = SPANS.filter((seconds) => seconds < duration);
  const zoom = spans.find((seconds) => String(seconds) === choices.get('span'));
  const span = zoom ?? (duration || 1);
  const from = Math.max(0, Math.min(duration - span, Math.floor(time / span) * span));
  const [actors, deaths] = useMemo(() => {
    const members = [...cast.values()].filter(({ isMember }) => isMember);
    const drawn = new Set([...members.slice(0, MOST_MEMBERS), ...mainFoes(cast, MOST_FOES), followed]);
    return [[...drawn], members.flatMap(({ death }) => (death === undefined ? [] : [events[death]!.time]))];
  }, [cast, events, followed]);
  const frame = { from, span, time, deaths, seek };
  const options = useMemo(
    () => [...cast.values()].map(({ number, name }): Option => [String(number), name]),
    [cast],
  );
  return (
    <Card
      title="Timeline"
      about="Choose a name to see its resources, lanes and statuses, or a place in a row to go there."
      actions={
        <>
          <Picker
            label="Follow"
            value={String(followed.number)}
            options={options}
            onChange={(follow) => choose({ follow })}
          />
          <Picker
            label="Zoom"
            value={String(zoom ?? '')}
            options={[
              ['', 'Whole fight'],
              ...spans.map((seconds): Option => [String(seconds), `${seconds} s`]),
            ]}
            onChange={(chosen) => choose({ span: chosen })}
          />
        </>
      }
    >
      <table className="timeline">
        <thead>
          <tr>
            <td />
            <td className="ticks-across" aria-hidden>
              {Array.from({ length: TICKS + 1 }, (_, tick) => (
                <span key={tick}>{figure(from + (span * tick) / TICKS)} s</span>
              ))}
            </td>
            <th scope="col" className="now">
              Now
            </th>
          </tr>
        </thead>
        {actors.map((actor) => (
          <tbody key={actor.number}>
            <Life {...props} actor={actor} frame={frame} />
            {actor === followed && <Doings {...props} frame={frame} />}
          </tbody>
        ))}
      </table>
    </Card>
  );
}

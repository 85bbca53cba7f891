import type { Point } from '@quintain/model';
import { useRef, type ReactNode } from 'react';
import { count } from '../ui/format';
import { useWidth } from '../ui/use-width';
import { AFTERGLOW, type Fighter, type Scene } from './scene';
import { spreadOut, type Label } from './spots';

const [HEIGHT, MARGIN] = [380, 64];
const LARGEST_SCALE = 70;
/** Names would cover each other in a larger crowd. */
const MOST_NAMED = 10;

interface FieldProps {
  readonly scene: Scene;
  readonly time: number;
  readonly ground: readonly [low: Point, high: Point];
  /** The actors that are named even in a crowd. */
  readonly notable: ReadonlySet<number>;
}

function Token({ fighter, label }: { fighter: Fighter; label?: Label }): ReactNode {
  const { actor, isDead, life, fullLife } = fighter;
  const side = actor.isFoe ? 'monster' : 'member';
  const size = actor.isMember || label ? 10 : 7;
  return (
    <>
      <title>{actor.name}</title>
      {isDead ? (
        <path className={actor.isMember ? 'fallen mourned' : 'fallen'} d="M-6-6 6 6M6-6-6 6" />
      ) : actor.isFoe ? (
        <path className={side} d={`M0 ${-size}L${size} 0 0 ${size} ${-size} 0Z`} />
      ) : (
        <circle className={side} r={size - 1} />
      )}
      {!isDead && life !== null && fullLife !== null && (
        <g transform={`translate(${-1.3 * size} ${-size - 6})`}>
          <rect className="wound" width={2.6 * size} height={4} />
          <rect className={side} width={2.6 * size * Math.min(1, Math.max(0, life / fullLife))} height={4} />
        </g>
      )}
      {label && (
        <text className={label.side > 0 ? 'after' : 'before'} x={16 * label.side} y={4}>
          {label.name}
        </text>
      )}
    </>
  );
}

/** Members who have died come first, since a replay is often opened for them. */
function namedAmong(fighters: readonly Fighter[], notable: ReadonlySet<number>): Fighter[] {
  const isCrowded = fighters.filter(({ isDead }) => !isDead).length > MOST_NAMED;
  const rank = ({ actor, isDead }: Fighter): number =>
    actor.isMember && isDead ? 0 : notable.has(actor.number) ? 1 : actor.isMember ? 2 : 3;
  return fighters
    .filter((fighter) => rank(fighter) < 3 || !(isCrowded || fighter.isDead))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_NAMED)
    .sort((a, b) => a.actor.number - b.actor.number);
}

function Ground({
  scene: { fighters, hits, flights },
  time,
  ground: [low, high],
  notable,
  width,
}: FieldProps & { width: number }): ReactNode {
  const scale = Math.min(
    LARGEST_SCALE,
    (0.6 * width) / (high[0] - low[0]),
    (HEIGHT - 2 * MARGIN) / (high[1] - low[1]),
  );
  const place = ([x, y]: Point): Point => [
    width / 2 + (x - (low[0] + high[0]) / 2) * scale,
    HEIGHT / 2 - (y - (low[1] + high[1]) / 2) * scale,
  ];
  const named = namedAmong([...fighters.values()], notable);
  const spread = spreadOut(
    named.map(({ actor, at, isDead }) => ({
      at: place(at),
      name: isDead ? `${actor.name} (dead)` : actor.name,
      side: actor.isFoe ? 1 : -1,
    })),
    [width, HEIGHT],
  );
  const labels = new Map(named.map(({ actor }, index) => [actor.number, spread[index]!]));
  const spotOf = (actor: number): Point => labels.get(actor)?.at ?? place(fighters.get(actor)?.at ?? [0, 0]);
  // A cross without a name would be taken for whoever stands on it.
  const unnamed = [...fighters.values()].filter(({ actor, isDead }) => !isDead && !labels.has(actor.number));
  const drawn = new Set([...unnamed, ...named].map(({ actor }) => actor.number));
  const blows = hits.filter(({ target }) => drawn.has(target));
  const square = scale < 8 ? 10 * scale : scale;
  const [originX, originY] = place([0, 0]);
  return (
    <>
      <pattern
        id="ground"
        x={originX}
        y={originY}
        width={square}
        height={square}
        patternUnits="userSpaceOnUse"
      >
        <path d={`M0 ${square}V0H${square}`} />
      </pattern>
      <rect width={width} height={HEIGHT} fill="url(#ground)" />
      {named.map(({ actor, at }) => (
        <path
          key={actor.number}
          className="tether"
          d={`M${place(at).join()}L${spotOf(actor.number).join()}`}
        />
      ))}
      {blows.map((hit, index) => (
        <path
          key={index}
          className="strike"
          opacity={1 - (time - hit.time) / AFTERGLOW}
          d={`M${spotOf(hit.actor).join()}L${spotOf(hit.target).join()}`}
        />
      ))}
      {[...unnamed, ...named].map((fighter) => (
        <g key={fighter.actor.number} transform={`translate(${spotOf(fighter.actor.number).join()})`}>
          <Token fighter={fighter} label={labels.get(fighter.actor.number)} />
        </g>
      ))}
      {flights.map(({ from, target, time: left, arrivesAt }, index) => {
        const [start, end, flown] = [place(from), spotOf(target), (time - left) / (arrivesAt - left)];
        const [cx, cy] = [start[0] + (end[0] - start[0]) * flown, start[1] + (end[1] - start[1]) * flown];
        return <circle key={index} className="missile" r={3.5} cx={cx} cy={cy} />;
      })}
      {[...new Map(blows.map((hit) => [hit.target, hit])).values()].map(({ target, amount, crit }) => {
        const [x, y] = spotOf(target);
        // Opposite its name, where no other's can be taken for it.
        const side = -(labels.get(target)?.side ?? 1);
        return (
          <text
            key={target}
            className={`damage ${side > 0 ? 'after' : 'before'}`}
            x={x + 13 * side}
            // Two who face each other would print their numbers on one spot.
            y={y + (side > 0 ? 17 : 4)}
          >
            {count(amount)}
            {crit && '!'}
          </text>
        );
      })}
    </>
  );
}

/** The fight from above. The grid's squares are one unit of distance, or ten if that is too fine. */
export function Field(props: FieldProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const width = useWidth(holder);
  return (
    <div ref={holder}>
      <svg className="arena" height={HEIGHT} role="img" aria-label="The fight from above">
        {width > 0 && <Ground {...props} width={width} />}
      </svg>
    </div>
  );
}

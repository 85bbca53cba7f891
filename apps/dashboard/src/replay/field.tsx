import type { Point } from '@quintain/model';
import type { ReactNode } from 'react';
import { count } from '../ui/format';
import { AFTERGLOW, type Fighter, type Scene } from './scene';

const [WIDTH, HEIGHT, MARGIN] = [640, 420, 72];
const LARGEST_SCALE = 70;
/** Names would cover each other in a larger crowd. */
const MOST_NAMED = 6;

interface FieldProps {
  readonly scene: Scene;
  readonly time: number;
  readonly ground: readonly [low: Point, high: Point];
  readonly names: readonly string[];
}

function Token({ fighter, name, isNamed }: { fighter: Fighter; name?: string; isNamed: boolean }): ReactNode {
  const { isMonster, isDead, life, fullLife } = fighter;
  const side = isMonster ? 'monster' : 'member';
  if (isDead) return <path className="fallen" d="M-5-5 5 5M5-5-5 5" />;
  return (
    <>
      <title>{name}</title>
      {isMonster ? <path className={side} d="M0-11 11 0 0 11-11 0Z" /> : <circle className={side} r={10} />}
      {life !== null && fullLife && (
        <>
          <rect className="wound" x={-14} y={-20} width={28} height={4} />
          <rect
            className={side}
            x={-14}
            y={-20}
            width={28 * Math.min(1, Math.max(0, life / fullLife))}
            height={4}
          />
        </>
      )}
      {isNamed && (
        <text className={isMonster ? 'after' : 'before'} x={isMonster ? 17 : -17} y={4}>
          {name}
        </text>
      )}
    </>
  );
}

/** The fight from above. The grid's squares are one unit of distance, or ten if that is too fine. */
export function Field({
  scene: { fighters, hits, flights },
  time,
  ground: [low, high],
  names,
}: FieldProps): ReactNode {
  const scale = Math.min(
    LARGEST_SCALE,
    (WIDTH - 2 * MARGIN) / (high[0] - low[0]),
    (HEIGHT - 2 * MARGIN) / (high[1] - low[1]),
  );
  const place = ([x, y]: Point): Point => [
    WIDTH / 2 + (x - (low[0] + high[0]) / 2) * scale,
    HEIGHT / 2 - (y - (low[1] + high[1]) / 2) * scale,
  ];
  const placeOf = (actor: number): Point => place(fighters.get(actor)?.at ?? [0, 0]);
  const square = scale < 8 ? 10 * scale : scale;
  const standing = [...fighters.values()].sort((a, b) => Number(b.isDead) - Number(a.isDead));
  const isCrowded = standing.filter(({ isDead }) => !isDead).length > MOST_NAMED;
  return (
    <svg className="arena" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="The fight from above">
      <pattern
        id="ground"
        x={place([0, 0])[0]}
        y={place([0, 0])[1]}
        width={square}
        height={square}
        patternUnits="userSpaceOnUse"
      >
        <path d={`M0 ${square}V0H${square}`} />
      </pattern>
      <rect width={WIDTH} height={HEIGHT} fill="url(#ground)" />
      {hits.map((hit, index) => (
        <path
          key={index}
          className="strike"
          opacity={1 - (time - hit.time) / AFTERGLOW}
          d={`M${placeOf(hit.actor).join()}L${placeOf(hit.target).join()}`}
        />
      ))}
      {standing.map((fighter) => (
        <g key={fighter.actor} transform={`translate(${place(fighter.at).join()})`}>
          <Token fighter={fighter} name={names[fighter.actor]} isNamed={!isCrowded || !fighter.isMonster} />
        </g>
      ))}
      {flights.map(({ from, target, time: left, arrivesAt }, index) => {
        const [start, end, flown] = [place(from), placeOf(target), (time - left) / (arrivesAt - left)];
        return (
          <circle
            key={index}
            className="missile"
            r={3.5}
            cx={start[0] + (end[0] - start[0]) * flown}
            cy={start[1] + (end[1] - start[1]) * flown}
          />
        );
      })}
      {hits.map(({ target, amount, crit, time: struck }, index) => (
        <text
          key={index}
          className="damage"
          x={placeOf(target)[0]}
          y={placeOf(target)[1] - 24 - (20 * (time - struck)) / AFTERGLOW}
        >
          {count(amount)}
          {crit && '!'}
        </text>
      ))}
    </svg>
  );
}

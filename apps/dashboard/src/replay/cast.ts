import type { Replay } from '@quintain/contracts';
import type { FightEvent, PoolCurve } from '@quintain/model';
import { combatantName, type NameOf } from '../api/packs';

export type EventOf<Kind extends FightEvent['kind']> = Extract<FightEvent, { kind: Kind }>;

/** Someone who is in a fight at some time. */
export interface Actor {
  readonly number: number;
  readonly name: string;
  readonly isFoe: boolean;
  /** A member of the party, and not a minion. */
  readonly isMember: boolean;
  readonly spawn: EventOf<'spawn'>;
  /** Its pools that change, and its life unless it cannot die. The later actors of a crowd have none. */
  readonly pools: readonly PoolCurve[];
  /** The place of its death among the events. */
  death?: number;
}

/** A fight's actors, by their numbers. */
export type Cast = ReadonlyMap<number, Actor>;

function nameFor({ monster, rival }: EventOf<'spawn'>, own: string, nameOf: NameOf): string {
  const name = combatantName(own, nameOf, monster === null || rival ? 'party' : 'monsters');
  return rival ? `${name} (rival)` : name;
}

export function castOf({ actors, events, pools }: Replay, nameOf: NameOf): Cast {
  const cast = new Map<number, Actor>();
  events.forEach((event, place) => {
    if (event.kind === 'death') cast.get(event.actor)!.death = place;
    if (event.kind !== 'spawn') return;
    const { actor: number, side, monster } = event;
    cast.set(number, {
      number,
      name: nameFor(event, actors[number] ?? '', nameOf),
      isFoe: side === 'monsters',
      isMember: monster === null,
      spawn: event,
      pools: pools.filter(({ actor }) => actor === number),
    });
  });
  return cast;
}

/** The foes that a reader looks for first: those with the most life. */
export function mainFoes(cast: Cast, most: number): Actor[] {
  const lifeOf = ({ spawn }: Actor): number => spawn.life ?? Number.MAX_VALUE;
  return [...cast.values()]
    .filter(({ isFoe }) => isFoe)
    .sort((a, b) => lifeOf(b) - lifeOf(a))
    .slice(0, most);
}

import { TO_OWNER, TO_PARTY, type Actor } from '@quintain/combat';

/** Who is meant by `party`, `owner` or `minions`. It is a copy, since what they are given can kill. */
export function alliesMeant(actor: Actor, to: number): Actor[] {
  if (to === TO_OWNER) return actor.owner === null ? [] : [actor.owner];
  const { living } = actor.side;
  actor.arena.spend(living.length);
  return to === TO_PARTY ? living.slice() : living.filter(({ owner }) => owner === actor);
}

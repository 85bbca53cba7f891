import { LIMITS, Refusal } from '@quintain/model';
import type { ActorFacts, FightFacts } from '../facts';

const minionsOf = ({ kit }: ActorFacts): number =>
  kit.skills.reduce((sum, { summons }) => sum + (summons?.limit ?? 0), 0);

/** The most actors that each side can bring, and how many of all those are minions. */
export function headcount(facts: FightFacts): Record<'party' | 'monsters' | 'minions', number> {
  const groups = facts.encounter.waves.flatMap((wave) => wave.groups);
  const monsters = groups.reduce((sum, { count }) => sum + count, 0);
  const pets = facts.party.reduce((sum, { actor }) => sum + minionsOf(actor), 0);
  const adds = groups.reduce((sum, { count, plan }) => sum + count * minionsOf(facts.monsters[plan]!), 0);
  if (Math.max(pets, adds) > LIMITS.minions) {
    const side = pets > adds ? 'The party' : 'The monsters';
    const message = `${side} could have ${Math.max(pets, adds)} minions at once, and the limit is ${LIMITS.minions}`;
    throw Refusal.of('limit-exceeded', pets > adds ? 'build' : 'encounter', message);
  }
  return { party: facts.party.length + pets, monsters: monsters + adds, minions: pets + adds };
}

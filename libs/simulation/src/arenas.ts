import { Fight } from '@quintain/combat';
import { ScenarioCompiler } from '@quintain/compiler';
import { LRUCache } from 'lru-cache';
import type { Keyed } from './orders';

/** A scenario that is ready to fight. */
export interface Arena {
  readonly compiler: ScenarioCompiler;
  readonly fight: Fight;
}

/** Compiling costs far more than a fight, and a thread tends to get several jobs of one scenario. */
const arenas = new LRUCache<string, Arena>({ max: 8 });

/** Lends an arena. One that threw may be in any state, so it is not kept. */
export function withArena<Answer>({ scenario, scenarioKey }: Keyed, use: (arena: Arena) => Answer): Answer {
  let arena = arenas.get(scenarioKey);
  arenas.delete(scenarioKey);
  if (!arena) {
    const compiler = new ScenarioCompiler(scenario);
    arena = { compiler, fight: new Fight(compiler.facts) };
  }
  const answer = use(arena);
  arenas.set(scenarioKey, arena);
  return answer;
}

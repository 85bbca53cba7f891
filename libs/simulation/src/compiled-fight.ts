import { Fight, type FightOptions } from '@quintain/combat';
import { ScenarioCompiler } from '@quintain/compiler';
import { LRUCache } from 'lru-cache';
import type { Keyed } from './ranges';

/** A scenario that is ready to fight. */
export interface CompiledFight {
  readonly compiler: ScenarioCompiler;
  readonly fight: Fight;
}

/** Compiling costs far more than a fight, and a thread tends to get several jobs of one scenario. */
const compilers = new LRUCache<string, ScenarioCompiler>({ max: 8 });

/** If a collection found no fight alive, V8 would drop the layouts of its objects, and compile the resolver anew. */
const keptAlive: { fight?: Fight } = {};

/**
 * Lends a fight. A compiler that threw may be in any state, so it is not kept. No fight is lent twice: in a
 * thread that has done much work, the collector scatters old objects, and a scattered fight is an eighth slower.
 */
export function withFight<Answer>(
  { scenario, scenarioKey }: Keyed,
  use: (compiled: CompiledFight) => Answer,
  options: FightOptions = {},
): Answer {
  const compiler = compilers.get(scenarioKey) ?? new ScenarioCompiler(scenario);
  compilers.delete(scenarioKey);
  const fight = new Fight(compiler.facts, options);
  const answer = use({ compiler, fight });
  keptAlive.fight = fight;
  compilers.set(scenarioKey, compiler);
  return answer;
}

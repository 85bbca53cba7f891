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

/**
 * Lends a fight. A compiler that threw may be in any state, so it is not kept. Nor is any fight: in a thread that
 * has done much work, the collector scatters old objects, and a scattered fight is an eighth slower.
 */
export function withFight<Answer>(
  { scenario, scenarioKey }: Keyed,
  use: (compiled: CompiledFight) => Answer,
  options: FightOptions = {},
): Answer {
  const compiler = compilers.get(scenarioKey) ?? new ScenarioCompiler(scenario);
  compilers.delete(scenarioKey);
  const answer = use({ compiler, fight: new Fight(compiler.facts, options) });
  compilers.set(scenarioKey, compiler);
  return answer;
}

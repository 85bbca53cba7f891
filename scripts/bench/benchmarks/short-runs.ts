import type { SimulationResult } from '@quintain/contracts';
import { seconds, type Figure } from '../benchmark';
import { quintain } from '../processes';

/** From a duel to a crowd, with builds of different mechanics. */
const MATCHUPS = [
  ['cleaver', 'training_post'],
  ['pyromancer', 'training_post'],
  ['poisoner', 'ogre_bridge'],
  ['marksman', 'rat_cellar'],
  ['stormcaller', 'sunken_chapel'],
] as const;
const RUNS = 3;
/** Two longer runs, as multiples of the default. What the second adds to the first is the cost on a warm thread. */
const LONGER = [3, 9] as const;

async function overWarmCost(build: string, encounter: string): Promise<Figure> {
  const simulate = (...options: (string | number)[]): ReturnType<typeof quintain<SimulationResult>> =>
    quintain('simulate', '--build', build, '--encounter', encounter, ...options);
  let usual = await simulate();
  for (let run = 1; run < RUNS; run++) {
    const again = await simulate();
    if (again.cpuSeconds < usual.cpuSeconds) usual = again;
  }
  const { iterations, timing } = usual.answer;
  const long = await simulate('--threads', 1, '--iterations', LONGER[0] * iterations);
  const longer = await simulate('--threads', 1, '--iterations', LONGER[1] * iterations);
  const perFight =
    (longer.cpuSeconds - long.cpuSeconds) / (longer.answer.timing.fights - long.answer.timing.fights);
  const warm = perFight * timing.fights;
  return {
    what: `${build} in ${encounter}: a default run, over its warm cost`,
    value: usual.cpuSeconds / warm,
    unit: 'times',
    atMost: 2,
    from: `CPU time of ${seconds(usual.cpuSeconds)}, the best of ${RUNS}, and ${seconds(warm)}`,
  };
}

export async function* measure(): AsyncIterable<Figure> {
  for (const [build, encounter] of MATCHUPS) yield overWarmCost(build, encounter);
}

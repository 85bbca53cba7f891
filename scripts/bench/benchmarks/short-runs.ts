import { seconds, type Figure } from '../benchmark';
import { simulate, starter, warmCost } from '../workloads';

/** From a duel to a crowd, with builds of different mechanics. */
const MATCHUPS = [
  ['cleaver', 'training_post'],
  ['pyromancer', 'training_post'],
  ['poisoner', 'ogre_bridge'],
  ['marksman', 'rat_cellar'],
  ['stormcaller', 'sunken_chapel'],
] as const;
const RUNS = 3;

async function overWarmCost(build: string, encounter: string): Promise<Figure> {
  const workload = starter(build, encounter);
  let usual = await simulate(workload);
  for (let run = 1; run < RUNS; run++) {
    const again = await simulate(workload);
    if (again.cpuSeconds < usual.cpuSeconds) usual = again;
  }
  const { iterations, timing } = usual.answer;
  const { secondsPerFight } = await warmCost(workload, 6 * iterations, {
    warmUp: 3 * iterations,
    provenance: true,
  });
  const warm = secondsPerFight * timing.fights;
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

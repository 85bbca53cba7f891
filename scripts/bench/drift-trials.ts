// A process that runs the suite once for each seed that it is given, and prints how the runs came out.
import { catalog, runtime, simulation } from './engine';

export interface Trials {
  falseAlarms: number;
  caught: number;
  fights: number;
}

// Starting the command for each run would take far longer than its fights.
const { packVersion } = catalog;
const { runStudy } = runtime;
const { memoryCache } = simulation;

const BUILDS = Array.from({ length: 100 }, (_, index) => `b${index}`);
/** In percent, against a tolerance of 1. */
const [JUST_INSIDE, PLANTED] = [0.995, 2];

const blow = (damage: number[]): object => ({
  form: 'strike',
  tags: ['attack'],
  time: '0.5s',
  cooldown: '9s',
  damage: { physical: damage },
});

/**
 * A fight is one second, and the baseline's one blow averages 100. A patch gives each build a second blow, with luck
 * of its own, so each check errs by itself and its true drift in percent is that blow's mean.
 */
function packOf(driftOf?: (build: string) => number): { version: string; files: Record<string, string> } {
  const skills = BUILDS.flatMap((id) => (driftOf ? [[id, blow([0, 2 * driftOf(id)])] as const] : []));
  const pack = {
    skills: { opener: blow([50, 150]), ...Object.fromEntries(skills) },
    monsters: { sack: { archetype: 'dummy' } },
    encounters: { bout: { duration: '1s', waves: [{ monsters: [{ monster: 'sack', at: [1, 0] }] }] } },
    builds: Object.fromEntries(
      BUILDS.map((id) => [id, { skills: [{ skill: 'opener' }, ...(driftOf ? [{ skill: id }] : [])] }]),
    ),
    suites: { drift: { tolerance: '1%', maxIterations: 1_250 } },
  };
  const files = { 'pack.json': JSON.stringify(pack) };
  return { version: packVersion(files), files };
}

const baseline = packOf();
const inside = packOf(() => JUST_INSIDE);
const planted = packOf((build) => (build === BUILDS[0] ? PLANTED : JUST_INSIDE));

const trials: Trials = { falseAlarms: 0, caught: 0, fights: 0 };
for (const seed of process.argv.slice(2).map(Number)) {
  const request = { suite: 'drift', set: { 'suites.drift.seed': seed }, measureAll: false };
  const options = { threads: 1, cache: memoryCache() };
  const harmless = await runStudy('suite', request, { content: inside, baseline }, options);
  const harmful = await runStudy('suite', request, { content: planted, baseline }, options);
  if (harmless.verdict === 'fail') trials.falseAlarms++;
  if (harmful.checks[0]!.verdict === 'fail') trials.caught++;
  trials.fights += harmless.timing.fights + harmful.timing.fights;
}
console.log(JSON.stringify(trials));

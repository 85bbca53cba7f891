import type { JobOutput } from '@quintain/runtime';
import type { Job } from '@quintain/simulation';
import { Piscina } from 'piscina';
import { count, type Bench, type Figure } from '../benchmark';
import { catalog, runtime, studies } from '../engine';
import { largePack } from '../large-pack';
import { AREA, DUEL, PROJECTILE, type Workload } from '../workloads';

const BUILDS = 200;
const FIGHTS_PER_BUILD = 250;
/** A timed job is about this long. The best of many short ones is steadier than one long one. */
const JOB_SECONDS = 0.1;
const WARM_UP_JOBS = 15;
const TIMED_JOBS = 20;

type Files = Readonly<Record<string, string>>;

function jobOf(files: Files, build: string, encounter: string, fights: number): Job {
  const packSet = new studies.PackSet({ content: { version: catalog.packVersion(files), files } });
  const { scenario, scenarioKey } = studies.linkMatchup(packSet.catalog({}), build, encounter);
  const range = {
    scenario,
    scenarioKey,
    ask: 0,
    eventsPerFight: 0,
    reuseKeys: [],
    seed: 1,
    detail: { kind: 'full' },
    from: 0,
    to: fights,
  } as const;
  return { ranges: [range], expectedSeconds: 0 };
}

/** The starter game's builds, for their range of mechanics, and then generated ones. */
async function differentBuilds(builds: number): Promise<Job[]> {
  const starter = await runtime.readPackFiles(runtime.STARTER_PACK);
  const game = catalog.loadCatalog(catalog.parsePack(starter));
  const encounters = game.ids('encounters');
  const generated = largePack(builds * 10);
  const files = { 'pack.json': JSON.stringify(generated) };
  return [
    ...game
      .ids('builds')
      .map((id, at) => jobOf(starter, id, encounters[at % encounters.length]!, FIGHTS_PER_BUILD)),
    ...Object.keys(generated.builds!).map((id, at) =>
      jobOf(files, id, `${at % 4 === 0 ? 'raid' : 'skirmish'}_${Math.floor(at / 5)}`, FIGHTS_PER_BUILD),
    ),
  ].slice(0, builds);
}

class Thread {
  private readonly pool = new Piscina({
    filename: new URL('../weighed-thread.mjs', import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    resourceLimits: runtime.FIGHT_THREAD_LIMITS,
  });

  async secondsOf(job: Job): Promise<number> {
    const { value } = (await this.pool.run({ task: 'run', input: [job] })) as { value: JobOutput };
    const { failure } = value.rangeTallies[0]!.tally;
    if (failure) throw new Error(failure[0]!.message);
    return value.cpuSeconds;
  }

  async megabytesAfter(jobs: readonly Job[]): Promise<number> {
    for (const job of jobs) await this.secondsOf(job);
    return this.pool.run(null, { name: 'megabytesHeld' }) as Promise<number>;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

/** The two threads take turns, so that they meet the same noise. */
async function speedKept(name: string, work: Workload, worn: Thread, builds: number): Promise<Figure> {
  const files = await runtime.readPackFiles(work.content);
  const fresh = new Thread();
  const trial = jobOf(files, work.build, work.encounter, FIGHTS_PER_BUILD);
  for (let round = 0; round < WARM_UP_JOBS; round++) {
    await fresh.secondsOf(trial);
    await worn.secondsOf(trial);
  }
  const fights = Math.ceil((FIGHTS_PER_BUILD * JOB_SECONDS) / (await fresh.secondsOf(trial)));
  const job = jobOf(files, work.build, work.encounter, fights);
  let [freshSeconds, wornSeconds] = [Infinity, Infinity];
  for (let round = 0; round < TIMED_JOBS; round++) {
    freshSeconds = Math.min(freshSeconds, await fresh.secondsOf(job));
    wornSeconds = Math.min(wornSeconds, await worn.secondsOf(job));
  }
  await fresh.close();
  return {
    what: `${name}: speed after ${count(builds)} builds, over a fresh thread's`,
    value: freshSeconds / wornSeconds,
    unit: 'share',
    atLeast: 0.85,
    from: `${count(fights / wornSeconds)} and ${count(fights / freshSeconds)} fights a second`,
  };
}

export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const builds = scaled(BUILDS);
  const jobs = await differentBuilds(2 * builds);
  const worn = new Thread();
  const before = await worn.megabytesAfter(jobs.slice(0, builds));
  for (const [name, work] of Object.entries({ duel: DUEL, area: AREA, projectile: PROJECTILE }))
    yield speedKept(name, work, worn, builds);
  const after = await worn.megabytesAfter(jobs.slice(builds));
  await worn.close();
  yield {
    what: `memory held after ${count(2 * builds)} builds, over ${count(builds)}`,
    value: after / before,
    unit: 'times',
    atMost: 1.2,
    from: `${after.toFixed(1)} MB and ${before.toFixed(1)} MB`,
  };
}

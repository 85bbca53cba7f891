import type { StoredWork } from '@quintain/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '../api';
import { seconds, type Bench, type Figure } from '../benchmark';
import { withService } from '../processes';

const SMALL = { build: 'cleaver', encounter: 'training_post', iterations: 2_000 };
const RUNS = 5;
const SETTLE_MILLISECONDS = 3_000;

/** Each of its fights takes a good part of a second, so that a job takes minutes. */
const SIEGE = {
  skills: {
    quake: { form: 'burst', radius: 30, time: '0.2s', damage: { physical: [5, 15] } },
    claw: { form: 'strike', damage: { physical: 1 } },
  },
  builds: { warden: { stats: { life: 1e12 }, skills: [{ skill: 'quake' }] } },
  monsters: { ghoul: { archetype: 'brute', stats: { life: 1e12 }, skills: [{ skill: 'claw' }] } },
  encounters: {
    siege: {
      duration: '20min',
      waves: [{ monsters: [{ monster: 'ghoul', at: [2, 0], count: 400, scatter: 10 }] }],
    },
  },
};
const LONG = { content: 'siege', build: 'warden', encounter: 'siege' };

const OBSTACLES: Record<string, [route: string, request: object][]> = {
  'a large sweep': [['/v1/sweeps', { builds: 'all', encounters: 'all', iterations: 100_000 }]],
  'two simulations of very long fights': [1, 2].map((seed) => ['/v1/simulations', { ...LONG, seed }]),
};

async function timed<Value>(work: () => Promise<Value>): Promise<[seconds: number, value: Value]> {
  const started = performance.now();
  const value = await work();
  return [(performance.now() - started) / 1000, value];
}

async function smallTimes(api: Api): Promise<number[]> {
  const times: number[] = [];
  while (times.length < RUNS) times.push((await timed(() => api.complete('/v1/simulations', SMALL)))[0]);
  return times;
}

function milliseconds(what: string, value: number, from: string): Figure {
  return { what, value: 1000 * value, unit: 'count', atMost: 2_000, from };
}

async function measureOn(api: Api): Promise<Figure[]> {
  await api.json('/v1/content?ref=siege', SIEGE);
  const alone = Math.min(...(await smallTimes(api)));
  const figures: Figure[] = [];
  for (const [name, requests] of Object.entries(OBSTACLES)) {
    const accepted = await Promise.all(requests.map((sent) => timed(() => api.json<StoredWork>(...sent))));
    const slowest = Math.max(...accepted.map(([time]) => time));
    figures.push(milliseconds(`ms to accept ${name}`, slowest, 'the slowest, sent at once'));
    await sleep(SETTLE_MILLISECONDS);
    const behind = Math.max(...(await smallTimes(api)));
    const from = `${seconds(behind)}, the worst of ${RUNS}, and ${seconds(alone)} alone`;
    figures.push(milliseconds('ms that a small simulation then loses', behind - alone, from));
    for (const [, { id }] of accepted) await api.json(`/v1/work/${id}/cancel`, {});
    await sleep(SETTLE_MILLISECONDS);
  }
  return figures;
}

export async function* measure({ folder }: Bench): AsyncIterable<Figure> {
  yield* (await withService(folder(), (url) => measureOn(new Api(url)))).value;
}

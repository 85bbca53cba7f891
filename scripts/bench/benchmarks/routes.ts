import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '../api';
import { count, megabytes, seconds, type Bench, type Figure } from '../benchmark';
import { Fleet, secondsTaken } from '../fleet';
import { growthFigures, timeOnBoth, type Timing } from '../growth';
import { withService } from '../processes';
import { callOf, describedRoutes, newEdits, newUpload } from '../route-calls';
import { stockBoth, type Stock } from '../stock';

const ROUNDS = 5;
/** Of uploads, and as many again of saves. */
const AT_ONCE = 3;
const PROBE_PAUSE_MILLISECONDS = 20;

async function timeCall(api: Api, route: string, stock: Stock): Promise<number> {
  const { path, body } = await callOf(api, route, stock);
  const started = performance.now();
  const response = await api.request(path, body, route.split(' ')[0]);
  const text = await response.text();
  const taken = (performance.now() - started) / 1000;
  if (!response.ok) throw new Error(`${route} answered ${response.status}: ${text}`);
  return taken;
}

/** The probe needs the event loop, the database and a pack thread. */
async function stall(api: Api, place: string, small: Stock, large: Stock): Promise<Figure> {
  const waits: number[] = [];
  const busy = new AbortController();
  const probe = async (): Promise<void> => {
    while (!busy.signal.aborted) {
      waits.push(await secondsTaken(() => api.json(`/v1/content/${small.ref}/outline`)));
      await sleep(PROBE_PAUSE_MILLISECONDS);
    }
  };
  const store = (): Promise<unknown>[] => [
    api.json('/v1/content', newUpload(large)),
    api.json(`/v1/content/${large.version}/edits`, { edits: newEdits() }),
  ];
  const storing = secondsTaken(() => Promise.all(Array.from({ length: AT_ONCE }, store).flat()));
  const [taken] = await Promise.all([storing.finally(() => busy.abort()), probe()]);
  return {
    what: `longest wait behind large uploads and saves ${place}, in ms`,
    value: 1000 * Math.max(...waits),
    unit: 'count',
    atMost: 250,
    from: `${waits.length} requests while ${2 * AT_ONCE} packs of ${count(large.entries)} entries were stored in ${seconds(taken)}`,
  };
}

async function figuresOf(api: Api, place: string, scaled: Bench['scaled']): Promise<Figure[]> {
  const stocks = await stockBoth(api, scaled);
  // So that the work which the calls start takes no time from the calls after them.
  await api.json('/queues/api/queues/pause', {}, 'PUT');
  const timings: Timing[] = [];
  for (const route of await describedRoutes(api)) {
    timings.push(await timeOnBoth(route, stocks, ROUNDS, (stock) => timeCall(api, route, stock)));
  }
  return [...growthFigures(`routes ${place}`, timings), await stall(api, place, ...stocks)];
}

/** Every route that the API describes, on packs of 500 and 5,000 entries and on work that grows with them. */
export async function* measure({ scaled, folder }: Bench): AsyncIterable<Figure> {
  const { value, service } = await withService(folder(), (url) =>
    figuresOf(new Api(url), 'embedded', scaled),
  );
  yield* value;
  yield {
    what: "the embedded service's peak memory through all that, in MB",
    value: service.peakMegabytes,
    unit: 'count',
    from: `${megabytes(service.peakMegabytes)} for Postgres, the API and a worker`,
  };
  yield* await Fleet.with(async (fleet) => {
    await fleet.addWorker(2);
    return figuresOf(fleet, 'on Postgres', scaled);
  });
}

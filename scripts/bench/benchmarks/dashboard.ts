import type { Page, StoredWork } from '@quintain/contracts';
import { launchChromium } from '../../chromium';
import { count, seconds, type Bench, type Figure } from '../benchmark';
import { secondsToOpen } from '../opening';
import { withService } from '../processes';
import { duelSweep, SHORT_DUEL, sweepDuel } from '../workloads';

const OPENINGS = 5;
const DRAWN = 'main:has(tbody tr) [aria-label=raster] image';

export async function* measure({ scaled, file, folder }: Bench): AsyncIterable<Figure> {
  const sizes = [100, Math.max(100, scaled(10_000))];
  const { value: medians } = await withService(folder(), async (url) => {
    for (const cells of sizes) await sweepDuel(file(duelSweep(SHORT_DUEL, cells, 20)), '--server', url);
    const { items } = (await (await fetch(`${url}/v1/sweeps?order=asc`)).json()) as Page<StoredWork>;
    const browser = await launchChromium();
    const times = items.map((): number[] => []);
    try {
      for (let round = 0; round < OPENINGS; round++) {
        for (const [place, { id }] of items.entries())
          times[place]!.push(await secondsToOpen(browser, `${url}/sweeps/${id}`, DRAWN));
      }
    } finally {
      await browser.close();
    }
    return times.map((each) => each.sort((a, b) => a - b)[OPENINGS >> 1]!);
  });
  const [small, large] = medians as [number, number];
  yield {
    what: `time to open a sweep of ${count(sizes[1]!)} cells, over one of 100`,
    value: large / small,
    unit: 'times',
    atMost: 2,
    from: `medians of ${OPENINGS} openings, ${seconds(large)} and ${seconds(small)}`,
  };
}

import type { Page, StoredWork } from '@quintain/contracts';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../../chromium';
import { count, seconds, type Bench, type Figure } from '../benchmark';
import { withService } from '../processes';
import { duelSweep, SHORT_DUEL, sweepDuel } from '../workloads';

const OPENINGS = 5;

/** Runs in the page and looks on each frame, since a wait from outside polls ever more slowly. */
const UNTIL_DRAWN = `new Promise(function look(drawn, failed) {
  if (document.querySelector('[aria-label=raster] image') && document.querySelector('tbody tr')) drawn(performance.now());
  else if (performance.now() > 60000) failed(new Error('The sweep was not drawn.'));
  else requestAnimationFrame(() => look(drawn, failed));
})`;

/** From the address being entered, in a browser with nothing cached, until the heat map and the ranking are drawn. */
async function secondsToOpen(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(address);
  const milliseconds = await page.evaluate<number>(UNTIL_DRAWN);
  await page.close();
  return milliseconds / 1000;
}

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
          times[place]!.push(await secondsToOpen(browser, `${url}/sweeps/${id}`));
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

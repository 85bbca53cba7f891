import type { Outline } from '@quintain/contracts';
import type { Page } from 'playwright-core';
import { launchChromium } from '../../chromium';
import { Api } from '../api';
import { seconds, type Bench, type Figure } from '../benchmark';
import { withService } from '../processes';

const BUILDS = 3;

/** Runs in the page: the seconds from a click until some choice has its figure. */
const TIME_NEXT_CLICK = `window.timed = new Promise((resolve) => {
  addEventListener('click', ({ timeStamp }) => {
    const look = () =>
      [...document.querySelectorAll('.choices td:nth-child(2)')].some(({ textContent }) => textContent !== '…')
        ? resolve((performance.now() - timeStamp) / 1000)
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, { once: true });
}); undefined`;

/** The first slot is clicked as soon as it is drawn, while the build's own fights are still going. */
async function timeFirstChoice(page: Page, address: string): Promise<number> {
  await page.goto(address);
  await page.evaluate(TIME_NEXT_CLICK);
  await page.locator('.slot').first().click();
  return page.evaluate<number>('window.timed');
}

/** On the starter game, in a service that has just started. */
export async function* measure({ folder }: Bench): AsyncIterable<Figure> {
  const { value: times } = await withService(folder(), async (url) => {
    const { sections } = await new Api(url).json<Outline>('/v1/content/main/outline');
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      const taken: number[] = [];
      for (const { id } of sections.builds.slice(0, BUILDS))
        taken.push(await timeFirstChoice(page, `${url}/builds/${id}`));
      return taken;
    } finally {
      await browser.close();
    }
  });
  yield {
    what: "milliseconds to a slot's first gain, the slowest of three",
    value: 1_000 * Math.max(...times),
    unit: 'count',
    atMost: 1_000,
    from: times.map(seconds).join(', '),
  };
}

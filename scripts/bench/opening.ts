import type { Browser } from 'playwright-core';

/** Runs in the page and looks on each frame, since a wait from outside polls ever more slowly. */
const untilDrawn = (selector: string): string => `new Promise(function look(drawn, failed) {
  const isLoading = document.querySelector('.loading');
  if (!isLoading && document.querySelector(${JSON.stringify(selector)})) drawn(performance.now());
  else if (performance.now() > 60000) failed(new Error(location.href + ' was not drawn.'));
  else requestAnimationFrame(() => look(drawn, failed));
})`;

/** From the address being entered, in a browser with nothing cached, until all is loaded and `selector` is drawn. */
export async function secondsToOpen(browser: Browser, address: string, selector: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(address);
  const milliseconds = await page.evaluate<number>(untilDrawn(selector));
  await page.close();
  return milliseconds / 1000;
}

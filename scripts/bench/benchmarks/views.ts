import { launchChromium } from '../../chromium';
import { Api } from '../api';
import type { Bench, Figure } from '../benchmark';
import { growthFigures, timeOnBoth, type Timing } from '../growth';
import { secondsToOpen } from '../opening';
import { withService } from '../processes';
import { stockBoth, type Stock } from '../stock';
import { viewsOf } from '../view-addresses';

const ROUNDS = 3;

async function timeViews(url: string, stocks: readonly [Stock, Stock]): Promise<Timing[]> {
  const browser = await launchChromium();
  const timings: Timing[] = [];
  try {
    for (const name of Object.keys(viewsOf(stocks[0]))) {
      const open = (stock: Stock): Promise<number> => {
        const [address, drawn] = viewsOf(stock)[name]!;
        return secondsToOpen(browser, url + address, drawn);
      };
      timings.push(await timeOnBoth(name, stocks, ROUNDS, open));
    }
  } finally {
    await browser.close();
  }
  return timings;
}

/** Opens every view of the dashboard, on packs of 500 and 5,000 entries and on work that grows with them. */
export async function* measure({ scaled, folder }: Bench): AsyncIterable<Figure> {
  const { value } = await withService(folder(), async (url) =>
    timeViews(url, await stockBoth(new Api(url), scaled)),
  );
  yield* growthFigures('views', value);
}

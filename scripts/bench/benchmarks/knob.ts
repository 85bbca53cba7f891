import type { PackEntries } from '@quintain/contracts';
import type { Page } from 'playwright-core';
import { launchChromium } from '../../chromium';
import { seconds, type Bench, type Figure } from '../benchmark';
import { withService } from '../processes';
import { fight, type Workload } from '../workloads';

const FIGHTS = 1_000;
const POSITIONS = ['180', '210', '240'];

/** Runs in the page: the seconds from a slider's move until a difference for that move is drawn. */
const TIME_NEXT_MOVE = `window.timed = new Promise((resolve) => {
  addEventListener('input', ({ timeStamp }) => {
    let wentStale = false;
    const look = () => {
      const shown = document.querySelector('.differences tr[aria-busy=false] strong');
      if (shown && wentStale) return resolve((performance.now() - timeStamp) / 1000);
      wentStale ||= !shown;
      requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }, { once: true });
}); undefined`;

async function timeMove(page: Page, position: string): Promise<number> {
  await page.evaluate(TIME_NEXT_MOVE);
  await page.getByLabel('Slide balance.critMultiplier').fill(position);
  const taken = await page.evaluate<number>('window.timed');
  await page.getByText(/^Reaches/).waitFor();
  return taken;
}

/** The Balance page opens on the first encounter, and fights the first build first. */
async function firstPair(url: string): Promise<Workload> {
  const { entries } = (await (await fetch(`${url}/v1/content/main/entries`)).json()) as PackEntries;
  const first = (name: string): string => entries.find(({ section }) => section === name)!.id;
  return { content: 'content', build: first('builds'), encounter: first('encounters') };
}

async function timeMoves(url: string): Promise<{ work: Workload; moves: number[] }> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(300_000);
    await page.goto(`${url}/balance`);
    await page.getByText('Move a slider to see').waitFor();
    const moves: number[] = [];
    for (const position of POSITIONS) moves.push(await timeMove(page, position));
    return { work: await firstPair(url), moves };
  } finally {
    await browser.close();
  }
}

/** On the starter game: the slowest of three moves, the page's first among them, over the median of three commands. */
export async function* measure({ folder }: Bench): AsyncIterable<Figure> {
  const { work, moves } = (await withService(folder(), timeMoves)).value;
  const runs: number[] = [];
  while (runs.length < moves.length) runs.push((await fight(work, FIGHTS)).wallSeconds);
  const command = runs.sort((a, b) => a - b)[1]!;
  yield {
    what: "time to a knob's first difference, over the command's 1,000 fights",
    value: Math.max(...moves) / command,
    unit: 'times',
    atMost: 3,
    from: `${work.build} in ${work.encounter}: moves in ${moves.map(seconds).join(', ')}; the command in ${seconds(command)}`,
  };
}

// Real Chromium on a real `serve`. Run `npm run build` first.
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { CHROMIUM, launchChromium, NO_CHROMIUM } from '../../scripts/chromium';
import { Service, type SetUp } from '../service/harness';

export class Dashboard {
  readonly service: Service;
  /** A fresh one for each test. */
  page: Page;
  /** Console errors, uncaught errors, and requests to other hosts. A test fails if it leaves any. */
  faults: string[] = [];

  constructor(setUp: SetUp) {
    this.service = new Service(setUp);
  }

  async newPage(browser: Browser) {
    this.faults = [];
    this.page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    this.page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    // On a busy machine an estimate can run out of time. The page takes that in its stride, but Chromium logs it.
    this.page.on('response', async (response) => {
      if (response.status() !== 422 || !response.url().endsWith('/v1/estimates')) return;
      const isLate = (await response.text().catch(() => '')).includes('while a caller waits');
      if (isLate) this.faults = this.faults.filter((fault) => !fault.includes('status of 422'));
    });
    this.page.on('pageerror', (error) => this.faults.push(error.message));
    this.page.on('request', (request) => {
      if (!request.url().includes(this.service.url)) this.faults.push(`Asked for ${request.url()}`);
    });
  }

  async open(address: string) {
    await this.page.goto(this.service.url + address);
    return this.page;
  }

  /** Chromium logs each refused request as an error. A test that provokes one says so with this. */
  expectRefusal(status: number) {
    const others = this.faults.filter((fault) => !fault.includes(`status of ${status}`));
    expect(others.length).toBeLessThan(this.faults.length);
    this.faults = others;
  }
}

/** Skipped without Chromium or the set-up's servers, except in CI. `start` starts the service, and may load a pack. */
export function describeDashboard(
  title: string,
  define: (dashboard: Dashboard) => void,
  start = (service: Service): Promise<unknown> => service.start(),
  setUp: SetUp = 'embedded',
) {
  const lacksServers = setUp !== 'embedded' && !(process.env.TEST_DATABASE_URL && process.env.TEST_REDIS_URL);
  if (!CHROMIUM || lacksServers) {
    it.runIf(process.env.CI === 'true')(title, () => {
      throw new Error(CHROMIUM ? 'CI needs TEST_DATABASE_URL and TEST_REDIS_URL.' : NO_CHROMIUM);
    });
    return;
  }
  describe(title, () => {
    const dashboard = new Dashboard(setUp);
    let browser: Browser;
    beforeAll(async () => {
      await dashboard.service.create();
      [browser] = await Promise.all([launchChromium(), start(dashboard.service)]);
    });
    afterAll(() => Promise.all([browser?.close(), dashboard.service.destroy()]));
    beforeEach(() => dashboard.newPage(browser));
    afterEach(async () => {
      await dashboard.page.close();
      expect(dashboard.faults).toEqual([]);
    });
    define(dashboard);
  });
}

import { expect, it } from 'vitest';
import { describeDashboard } from './browser';
import { HEFT, namedPack } from './pack';
import { card, expectText, expectTile, fill, follow, press } from './reading';

describeDashboard(
  'searches',
  (dashboard) => {
    const { service } = dashboard;

    it('finds the best build, simulates it, and asks for the same search again', async () => {
      const page = await dashboard.open('/new/optimize?build=boxer');
      await fill(page, { 'Most fights': '2000', Exclude: 'support:heft', Require: 'dps>=10' });
      await press(page, 'Search');
      // 50 x 2 x 1.5.
      await expectTile(page, 'Best DPS').toBe('150.0');
      await expectText(card(page, 'Build 1')).toContain('+ Gold Torc (item)');
      await expectText(card(page, 'Usage')).toMatch(/Lucky Charm \(item\)\s*dead/);
      const first = page.url();
      await follow(page, 'Run again…');
      await press(page, 'Search');
      await expectTile(page, 'Best DPS').toBe('150.0');
      const [again, before] = (await service.get('/v1/optimizations')).body.items;
      expect([page.url() === first, again.request]).toEqual([false, before.request]);
      expect(again.result.timing.fights).toBe(0);

      await card(page, 'Build 1').getByRole('link', { name: 'Simulate' }).click();
      await press(page, 'Simulate');
      await expectTile(page, 'DPS').toBe('150.0');
    });

    it('weighs the stats, and draws a curve', async () => {
      const page = await dashboard.open('/new/weights?build=boxer&precision=20%25');
      await press(page, 'Weigh the stats');
      await expectText(card(page, 'What one more point is worth')).toMatch(
        /\+1% increased damage\s*\+0\.600/,
      );
      await press(page, 'Curve of +1% increased speed');
      await page.getByRole('region', { name: 'Curve of increased speed' }).locator('svg').first().waitFor();
    });

    it('finds a patch, under which the suite passes', async () => {
      const set = encodeURIComponent('suites.nightly.assert=[{metric: dps, between: [104, 106]}]');
      const page = await dashboard.open(`/new/tune?set=${set}`);
      await fill(page, { 'Find a number': `${HEFT}=0%,80%` });
      await press(page, 'Add it to the list');
      await press(page, 'Find a patch');
      await expectText(card(page, 'The patch')).toMatch(/20%\s*40%/);
      await follow(page, 'Run the suite with it');
      await press(page, 'Run the suite');
      await expectTile(page, 'Failed').toBe('0');
    });

    it("shows the build that failed a suite's check", async () => {
      const set = { 'suites.nightly.assert': [{ metric: 'dps', optimize: { fights: 1000 }, atMost: 100 }] };
      const { id } = await service.complete('/v1/suites/nightly/runs', { set });
      const page = await dashboard.open(`/runs/${id}`);
      await expectText(page.getByLabel('boxer_best, to paste under builds')).toContain('items: [torc]');
    });
  },
  async (service) => {
    await service.start();
    await service.upload(namedPack());
  },
);

import { expect, it } from 'vitest';
import { AXE, LEVELING } from '../levels/pack';
import { describeDashboard } from './browser';
import { card, expectRows, expectText, expectTile, fill, follow, press, valueOf } from './reading';

describeDashboard(
  'levels',
  (dashboard) => {
    const { service } = dashboard;
    const main = () => expectText(dashboard.page.locator('main'));

    it('keeps a level from a form through its result, its explanation and its rerun, and calls it no override', async () => {
      const page = await dashboard.open('/new/simulation?effort=2');
      await fill(page, { Level: '20' });
      await press(page, 'Simulate');
      await expectTile(page, 'DPS').toBe('400.0');
      await main().toContain('at level 20');
      await main().not.toContain('overrides');
      await follow(page, 'Base: stats and skills alone');
      await expectRows(page, /^swing$/, [0, 1]).toContainEqual(['physical damage', '400']);
      await fill(page, { Level: '19' });
      await expectRows(page, /^swing$/, [0, 1]).toContainEqual(['physical damage', '190']);
      await page.goBack();
      await follow(page, 'Run again…');
      expect([await valueOf(page, 'Level'), await valueOf(page, 'Overrides')]).toEqual(['20', '']);
    });

    it('tells a patch of the level from a patch at a level', async () => {
      for (const [request, level, overrides] of [
        [{ set: { 'balance.level': 30 } }, '', 'balance.level=30'],
        [{ set: { [AXE]: '50%' }, level: 30 }, '30', `${AXE}=50%`],
      ] as const) {
        const { id } = await service.complete('/v1/comparisons', {
          before: 'main',
          after: 'main',
          iterations: 2,
          ...request,
        });
        const page = await dashboard.open(`/comparisons/${id}`);
        await follow(page, 'Run again…');
        expect([await valueOf(page, 'Level'), await valueOf(page, 'Overrides')]).toEqual([level, overrides]);
      }
    });

    it('shows a build at a level, with the gear that it does not have yet', async () => {
      const page = await dashboard.open('/builds/squire?level=5');
      await expectTile(page, 'DPS').toBe('50.0');
      await expectText(card(page, 'Gear')).toContain('axe not now: level >= 20');
      await fill(page, { Level: '20' });
      await expectTile(page, 'DPS').toBe('400.0');
      await expectText(card(page, 'Stats')).toContain('Physical damage400');
      await press(page, 'axe level >= 20');
      await expectRows(page, 'Other choices', [0, 1]).toEqual([['Nothing', '−200.0']]);
      await dashboard.open('/builds/veteran?level=20');
      await main().toContain('This build is always level 3');
    });

    it('draws leveling curves from their own form, with the gear on the way', async () => {
      const page = await dashboard.open('/');
      await follow(page, 'Leveling…');
      await fill(page, { From: '18', To: '21', Fights: '2' });
      await page.getByLabel('squire').check();
      await press(page, 'Draw the curves');
      await expectRows(page, 'Every cell', [2, 3]).toEqual([
        ['18', '180.0'],
        ['19', '190.0'],
        ['20', '400.0'],
        ['21', '420.0'],
      ]);
      await expectRows(page, 'Gear on the way').toEqual([['squire', '20', 'axe (item)', '']]);
      // The post falls in 8 seconds, and with the axe in 4: two dots stand level, and two lower down.
      const heights = await card(page, 'Time to kill by level')
        .locator('[aria-label=dot] > *')
        .evaluateAll((dots) => dots.map((dot) => Math.round(dot.getBoundingClientRect().y)));
      expect(heights.map((height) => Math.sign(height - heights[0]))).toEqual([0, 0, 1, 1]);
      await expectText(card(page, 'Win rate by level')).toMatch(/0%.*100%/);
      await follow(page, 'Simulate');
      expect([await valueOf(page, 'Level'), await valueOf(page, 'Overrides')]).toEqual(['18', '']);
    });

    it("draws a suite's curve inside its band, and names the levels that leave it", async () => {
      const assert = [{ metric: 'timeToKill', level: { from: 1, to: 20, step: 10 }, between: ['6s', '9s'] }];
      const suites = { s: { builds: ['squire'], encounters: ['yard'], maxIterations: 50, assert } };
      await service.upload({ ...LEVELING, suites }, 'banded');
      const { id } = await service.complete('/v1/suites/s/runs', { content: 'banded' });
      const page = await dashboard.open(`/runs/${id}`);
      await expectRows(page, 'Checks', [0, 1, 3]).toContainEqual([
        '✕ fail',
        'squire in yard at level 20',
        '6s to 9s',
      ]);
      const rings = card(page, 'Time to kill of squire in yard').locator('[aria-label*=" fails at "]');
      await expect
        .poll(() => rings.evaluateAll((all) => all.map((ring) => ring.getAttribute('aria-label'))))
        .toEqual(['squire fails at 20']);
    });

    it('previews an edit at a level', async () => {
      const page = await dashboard.open('/balance?build=squire');
      await fill(page, { Level: '20' });
      await expectText(page.locator('.differences tbody tr[aria-busy=false]')).toBe('squire400.0');
    });
  },
  async (service) => {
    await service.start();
    await service.upload(LEVELING);
  },
);

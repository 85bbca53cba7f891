import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { heftSweep, packWith } from '../service/pack';
import { describeDashboard } from './browser';
import { BOXER, HEFT, plainPack } from './pack';
import { card, expectRows, expectTile, fill, press } from './reading';

describeDashboard(
  'the views',
  (dashboard) => {
    const { service } = dashboard;

    it('opens onto every build against every encounter, and names the outlier', async () => {
      const page = await dashboard.open('/');
      await expectRows(page, 'DPS of every build').toEqual([
        ['boxer', '90.0▲ +80%'],
        ['novice', '50.00%'],
        ['twin', '50.00%'],
      ]);
      await expectRows(page, 'Outliers').toEqual([['boxer', 'yard', '90.0', '+80.0%']]);
      await page.reload();
      await expectRows(page, 'Recent work', [4]).toEqual([['3 cells']]);
    });

    it('simulates by keyboard, reads the waterfall, and explains a share', async () => {
      const page = await dashboard.open('/new/simulation');
      await fill(page, { Fights: '200' });
      await page.getByText('Expect about 500 fights').waitFor();
      await page.keyboard.press('Enter');
      await expectTile(page, 'DPS').toBe('90.0');
      // Added first and second, the charm gains 25 and 30, and the support 10 and 15.
      await expectRows(page, 'What earned the damage', [0, 2, 4]).toEqual([
        ['Base: stats and skills alone', '50.0', '–'],
        ['charm (item)', '+27.5', '30.0'],
        ['heft on jab (support)', '+12.5', '15.0'],
        ['Full build', '90.0', ''],
      ]);
      await page.getByRole('link', { name: 'heft on jab (support)' }).press('Enter');
      await expectRows(page, 'Where heft on jab (support) applies', [0, 1, 2]).toContainEqual([
        '✓ applied',
        'jab',
        '20% more damage',
      ]);
    });

    it('runs a sweep, draws its curve, ranks its cells and saves its CSV', async () => {
      const page = await dashboard.open('/new/sweep');
      await page.getByLabel('boxer').check();
      await press(page, 'Add an axis');
      await fill(page, { Fights: '20', Path: HEFT, From: '0%', To: '40%', Step: '20%' });
      await page.getByText('It is 20% in this pack.').waitFor();
      await page.reload();
      await page.getByText('Expect about 60 fights').waitFor();
      await press(page, 'Run the sweep');
      await expectRows(page, 'Ranking', [3, 4, 5]).toEqual([
        ['40%', '105.0', '+15.0'],
        ['20%', '90.0', '0.0'],
        ['0%', '75.0', '−15.0'],
      ]);
      await expect.poll(() => page.locator('.chart [aria-label=dot] > *').count()).toBe(3);
      const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download CSV')]);
      expect(
        readFileSync(await download.path(), 'utf8')
          .trim()
          .split('\n'),
      ).toHaveLength(4);
    });

    it("puts each of a heat map's figures in its own place, for the chosen build", async () => {
      const axes = [
        { path: 'skills.jab.damage.physical', values: [10, 20] },
        { path: HEFT, values: ['0%', '100%', '200%'] },
      ];
      const { id } = await service.complete('/v1/sweeps', {
        builds: ['novice', 'boxer'],
        axes,
        iterations: 2,
      });
      const page = await dashboard.open(`/sweeps/${id}?build=boxer`);
      const labels = page.locator('.chart [aria-label=text] text');
      await labels.first().waitFor();
      const placed = await labels.evaluateAll((all) =>
        all.map((label) => ({ ...label.getBoundingClientRect().toJSON(), text: label.textContent })),
      );
      const reading = placed.sort((a, b) => Math.round(b.y - a.y) || a.x - b.x).map(({ text }) => text);
      expect(reading).toEqual(['15.0', '30.0', '45.0', '30.0', '60.0', '90.0']);
    });

    it('lays two results over each other, with their difference', async () => {
      const first = await service.complete('/v1/simulations', BOXER);
      const second = await service.complete('/v1/simulations', { ...BOXER, build: 'novice' });
      const page = await dashboard.open(`/pair?a=${first.id}`);
      await page.getByLabel('Result B').selectOption(second.id);
      await expectRows(page, 'Paired difference', [0, 1, 2, 3]).toContainEqual([
        'DPS',
        '90.0',
        '50.0',
        '−40.0',
      ]);
    });

    it('replays a fight, and keeps the moment in the address', async () => {
      const { id } = await service.complete('/v1/simulations', BOXER);
      const page = await dashboard.open(`/simulations/${id}/replay`);
      await page.getByRole('slider', { name: 'Time' }).fill('3.5');
      await page.waitForURL(/time=3\.5/);
      await page.reload();
      await page.getByText('270.0 damage dealt so far').waitFor();
      expect(await page.getByRole('list', { name: 'Events' }).textContent()).toContain(
        'boxer hits post with jab for 90.0',
      );
      await page.getByLabel('Speed').selectOption('4');
      await press(page, 'Play');
      await page.getByText('900.0 damage dealt so far').waitFor();
    });

    it('compares a patch, solves a knob and audits', async () => {
      const page = await dashboard.open('/new/compare');
      await fill(page, { 'Most fights': '100', Overrides: `${HEFT}=40%` });
      await page.getByText('Expect about 600 fights').waitFor();
      await press(page, 'Compare');
      await expectRows(page, 'before and after', [1, 2, 3, 8]).toEqual([
        ['▲ buffed', '90.0', '105.0', `${HEFT} 20% → 40%`],
      ]);

      await dashboard.open('/new/solve');
      await fill(page, { Target: '120', Knob: HEFT, From: '0%', To: '100%', 'Fights for each try': '10' });
      await page.getByText('Expect about').waitFor();
      await press(page, 'Solve');
      await expectTile(page, 'Value').toBe('60%');

      await dashboard.open('/new/audit');
      await fill(page, { Overrides: `${HEFT}=0.01%` });
      await page.getByText('Expect about').waitFor();
      await press(page, 'Audit');
      await expectTile(page, 'Dead supports').toBe('1');
    });

    it('shows progress, and cancels', async () => {
      await service.upload(packWith(), 'long');
      const page = await dashboard.open(
        '/new/simulation?content=long&build=gambler&encounter=marathon&effort=200000',
      );
      await press(page, 'Simulate');
      await page.getByRole('progressbar').waitFor();
      await press(page, 'Cancel');
      await page.getByText('This was canceled before it finished.').waitFor();
      expect((await service.get('/v1/work?limit=1')).body.items[0].status).toBe('canceled');
    });

    it('fills a sweep in while it runs', async () => {
      await service.upload(packWith(), 'long');
      const location = await service.submit(
        '/v1/sweeps',
        heftSweep(20_000, { content: 'long', iterations: 2000 }),
      );
      const page = await dashboard.open(location.replace('/v1', ''));
      const best = async () =>
        Number.parseInt(await card(page, 'Ranking').locator('tbody td').nth(3).textContent());
      const first = await best();
      await expect.poll(best, { timeout: 60_000 }).toBeGreaterThan(first);
      await press(page, 'Cancel');
      await page.getByText('This was canceled').waitFor();
    });

    it('says what is wrong with a form, and with an address', async () => {
      const page = await dashboard.open('/new/simulation');
      await fill(page, { Fights: 'many' });
      expect(await page.getByRole('alert').textContent()).toContain('plain number');
      await fill(page, { Fights: '5', Overrides: 'skills.jab.tiem=2s' });
      await page.getByRole('alert').getByText(/tiem/).first().waitFor();
      dashboard.expectRefusal(422);
      await dashboard.open('/sweeps/nothing');
      expect(await page.getByRole('alert').textContent()).toContain('There is no work with the id "nothing"');
      dashboard.expectRefusal(404);
    });

    it('runs a suite, accepts it, fails on drift, and shows the history', async () => {
      const runSuite = async (verdict: string) => {
        const page = await dashboard.open('/new/suite?content=patch');
        await page.getByText('Expect about').waitFor();
        await press(page, 'Run the suite');
        await expectTile(page, 'Verdict').toContain(verdict);
        return page;
      };
      const accepted = await service.upload(plainPack(), 'patch');
      const page = await runSuite('inconclusive');
      await fill(page, { Why: 'as designed' });
      await press(page, 'Accept as the baseline');
      await card(page, 'Accepted').getByText('as designed').waitFor();
      expect((await service.get('/v1/refs/released')).body.version).toBe(accepted);

      await service.upload(plainPack({ jab: 60 }), 'patch');
      await runSuite('fail');
      await dashboard.open('/suites?content=patch');
      await expectRows(page, 'nightly', [1]).toEqual([['✕ fail'], ['? inconclusive']]);
      await dashboard.open('/history?content=patch');
      await expectRows(page, 'DPS through the versions', [3, 4]).toEqual([
        ['108.0', '+20.0%'],
        ['90.0', ''],
      ]);
    });

    it('keeps names that are HTML as text, in every view', async () => {
      const name = (id: string) => `<img src=x onerror=alert(1)><b>${id}</b>`;
      await service.upload(plainPack({ name }), 'html');
      const matchup = { content: 'html', build: name('boxer'), encounter: name('yard'), iterations: 200 };
      const result = await service.complete('/v1/simulations', matchup);
      const rows = [{ label: name('low') }, { label: name('high') }];
      const sweep = await service.complete('/v1/sweeps', {
        content: 'html',
        axes: [{ rows }],
        iterations: 2,
      });
      const patch = await service.complete('/v1/comparisons', {
        before: 'html',
        after: 'html',
        iterations: 2,
      });
      const run = await service.complete(`/v1/suites/${encodeURIComponent(name('nightly'))}/runs`, {
        content: 'html',
      });
      const explain = new URLSearchParams({
        content: 'html',
        build: name('boxer'),
        source: `item:${name('charm')}`,
      });
      for (const address of [
        '/?content=html',
        '/work',
        '/new/sweep?content=html',
        '/history?content=html',
        `/explain?${explain.toString()}`,
        `/simulations/${result.id}`,
        `/simulations/${result.id}/replay`,
        `/pair?a=${result.id}&b=${result.id}`,
        `/sweeps/${sweep.id}`,
        `/comparisons/${patch.id}?show=all`,
        `/runs/${run.id}`,
      ]) {
        const page = await dashboard.open(address);
        await page.getByText(name('boxer')).first().waitFor({ state: 'attached' });
        await page.locator('.loading').first().waitFor({ state: 'detached' });
        expect(await page.locator('img, b').count(), address).toBe(0);
      }
    });
  },
  async (service) => {
    await service.start();
    await service.upload(plainPack());
  },
);

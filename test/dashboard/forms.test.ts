import { expect, it } from 'vitest';
import { describeDashboard } from './browser';
import { BOXER, HEFT, namedPack } from './pack';
import {
  card,
  expectRows,
  expectText,
  expectTile,
  fill,
  follow,
  press,
  pressTwice,
  valueOf,
} from './reading';

describeDashboard(
  'forms and lists',
  (dashboard) => {
    const { service } = dashboard;
    const newest = async () => (await service.get('/v1/work?limit=1')).body.items[0];
    const alert = () => expectText(dashboard.page.getByRole('alert'));

    it('starts work once on a double click', async () => {
      const page = await dashboard.open('/new/simulation?build=zealot&effort=1,001&provenance=no');
      await pressTwice(page, 'Simulate');
      await expectTile(page, 'DPS').toBe('100.0');
      const { items } = (await service.get('/v1/simulations?build=zealot')).body;
      expect(items.map(({ request }) => request.iterations)).toEqual([1_001]);
    });

    it('runs again on the version that was fought, says that its ref has moved, and keeps a chosen pack', async () => {
      const fought = await service.upload(namedPack(), 'draft');
      const first = await service.complete('/v1/simulations', {
        ...BOXER,
        content: 'draft',
        provenance: false,
      });
      await service.upload(namedPack({ jab: 20 }), 'draft');
      const page = await dashboard.open(`/simulations/${first.id}`);
      await follow(page, 'Run again…');
      await page.getByText('Since then, draft has moved').waitFor();
      expect([await valueOf(page, 'Pack'), await valueOf(page, 'Provenance')]).toEqual([fought, 'no']);
      await press(page, 'Use the newest draft');
      await press(page, 'Simulate');
      await expectTile(page, 'DPS').toBe('36.0');

      await dashboard.open(`/pair?a=${first.id}&b=${(await newest()).id}`);
      await page.getByText('fought on different versions of the pack').waitFor();
      await dashboard.open('/suites?content=draft');
      await follow(page, 'New run');
      await follow(page, 'Sweep');
      await page.getByRole('button', { name: 'Run the sweep' }).waitFor();
      expect(await valueOf(page, 'Pack')).toBe('draft');
    });

    it('asks for work of any kind again, exactly', async () => {
      const set = { 'skills.dice.damage.fire': [20, 80], 'builds.boxer.name': 'a: b, "c"' };
      const axes = [
        { path: HEFT, values: ['10%', '20%'] },
        { supportsOf: 'jab', among: ['might', 'heft'] },
        { path: 'skills.jab.time', from: '1s', to: '2s', step: '1s' },
        { rows: [{ label: 'low', set: { 'skills.jab.damage.physical': 5 } }] },
      ];
      const solve = { knob: HEFT, between: ['0%', '100%'], target: { metric: 'duration', value: 4.5 } };
      for (const [address, verb, request] of [
        [
          'sweeps',
          'Run the sweep',
          { builds: ['boxer'], axes, iterations: 2, seed: 7, provenance: false, set },
        ],
        ['comparisons', 'Compare', { before: 'main', after: 'main', iterations: 2, tolerance: '3%', set }],
        ['solves', 'Solve', { ...BOXER, ...solve, iterations: 2 }],
        ['audits', 'Audit', { builds: ['boxer'], iterations: 20, pairs: 0 }],
        ['suites/nightly/runs', 'Run the suite', { measureAll: false }],
      ] as const) {
        const first = await service.complete(`/v1/${address}`, request);
        const page = await dashboard.open(`/simulations/${first.id}`);
        await follow(page, 'Run again…');
        await press(page, verb);
        await page.getByRole('link', { name: 'Run again…' }).waitFor();
        const again = await newest();
        expect(again.id).not.toBe(first.id);
        expect([again.request, again.packs], address).toEqual([first.request, first.packs]);
      }
    });

    it("carries a sweep's count of fights to the form for one of its cells", async () => {
      const { id } = await service.complete('/v1/sweeps', { builds: ['gambler'], iterations: 37 });
      const page = await dashboard.open(`/sweeps/${id}`);
      await follow(page, 'Simulate');
      expect(await valueOf(page, 'Fights')).toBe('37');
    });

    it('checks a list of values, and speaks of a fault by its label', async () => {
      const axis = new URLSearchParams({ kind: 'values', path: HEFT, values: '100, 120' });
      const page = await dashboard.open(`/new/sweep?axis=${encodeURIComponent(axis.toString())}`);
      const before = await newest();
      await press(page, 'Run the sweep');
      await alert().toMatch(/Axis 1, Values: .*%/);
      expect(await newest()).toEqual(before);
      await fill(page, { Values: '8,000, 10,000' });
      await alert().toContain('"8,000" could be one number or several');
      await fill(page, { Values: '10%', 'Race for the top': '0' });
      await alert().toBe('error Race for the top: must be at least 1, not 0 ');
      dashboard.expectRefusal(422);
    });

    it('starts a sweep whose cost could not be worked out in time', async () => {
      const message = 'This takes over 1.6 seconds, which is the limit while a caller waits.';
      const json = { diagnostics: [{ severity: 'error', code: 'limit-exceeded', path: '', message }] };
      await dashboard.page.route('**/estimates', (route) => route.fulfill({ status: 422, json }));
      const axis = new URLSearchParams({ kind: 'values', path: HEFT, values: '0%' });
      const page = await dashboard.open(
        `/new/sweep?builds=boxer&effort=1&axis=${encodeURIComponent(axis.toString())}`,
      );
      await page.getByText('The cost is not known').waitFor();
      await press(page, 'Run the sweep');
      await expectRows(page, 'Ranking', [4]).toEqual([['75.0']]);
    });

    it("reads a solve's target in its metric's unit, and suggests overrides", async () => {
      const page = await dashboard.open(
        `/new/solve?knob=${HEFT}&from=0%25&to=50%25&iterations=2&metric=winRate`,
      );
      await fill(page, { Target: '90' });
      await alert().toContain('as in 90%');
      await fill(page, { Target: '90%', Overrides: 'torc' });
      await page
        .getByRole('group', { name: 'Suggested paths' })
        .getByRole('button', { name: /torc/ })
        .click();
      expect(await valueOf(page, 'Overrides')).toBe('items.torc.modifiers.0.increased=100%');
      await press(page, 'Solve');
      await follow(page, 'Run again…');
      expect((await newest()).request.target).toEqual({ metric: 'winRate', value: 0.9 });
      await page.getByLabel('Metric').selectOption('timeToKill');
      await fill(page, { Target: '45s' });
      await press(page, 'Solve');
      await page.getByRole('link', { name: 'Run again…' }).waitFor();
      expect((await newest()).request.target).toEqual({ metric: 'timeToKill', value: 45 });
    });

    it("pages back, finds and swaps an old result, and uses each pack's own names", async () => {
      await service.upload(namedPack({ boxer: 'The Champion' }), 'renamed');
      const quick = { ...BOXER, iterations: 1, provenance: false };
      const old = await service.complete('/v1/simulations', {
        ...quick,
        content: 'renamed',
        set: { [HEFT]: '0%' },
      });
      const others = await Promise.all(
        Array.from({ length: 51 }, () => service.complete('/v1/simulations', quick)),
      );
      const page = await dashboard.open('/work?kind=simulation');
      await press(page, 'Next page');
      await page.waitForURL(/skipped=25/);
      await page.locator('tbody tr').first().waitFor();
      const second = page.url();
      await press(page, 'Next page');
      await expectText(page.locator('tbody tr').nth(1)).toMatch(
        /The Champion against The Yard.*with overrides1 fight/,
      );
      await press(page, 'Previous page');
      await page.waitForURL(second);

      await dashboard.open(`/pair?a=${others[0].id}`);
      await page.getByLabel('Search for B').fill('champion overrides');
      await expect
        .poll(() => page.getByLabel('Result B').locator('option').count(), { timeout: 60_000 })
        .toBe(2);
      await page.getByLabel('Result B').selectOption(old.id);
      await press(page, 'Swap A and B');
      await expectRows(page, 'Paired difference', [0, 1, 2]).toContainEqual(['DPS', '75.0', '90.0']);
    });

    it('explains a result under its overrides, on its version, with the status that it starts with', async () => {
      const set = { 'skills.jab.damage.physical': 70 };
      const { id, content } = await service.complete('/v1/simulations', { ...BOXER, build: 'zealot', set });
      const page = await dashboard.open(`/simulations/${id}`);
      await follow(page, 'Base: stats and skills alone');
      await expectRows(page, /^Quick Jab$/, [0, 1]).toContainEqual(['physical damage', '140']);
      await expectText(card(page, /^The Zealot$/)).toContain('while it holds Burning Zeal');
      const text = await page.locator('main').textContent();
      expect(text).toContain(`pack ${content.slice(0, 8)}`);
      expect(text).not.toContain('No status');
    });

    it('shows no change in the history of a build that no edit reached', async () => {
      for (const [jab, seed] of [
        [50, 1],
        [60, 2],
      ]) {
        await service.upload(namedPack({ jab }), 'moving');
        for (const build of ['gambler', 'boxer'])
          await service.complete('/v1/simulations', {
            ...BOXER,
            content: 'moving',
            build,
            seed,
            provenance: false,
          });
      }
      const page = await dashboard.open('/history?content=moving&build=gambler');
      await expectRows(page, 'through the versions', [4]).toEqual([['no edit reached it'], ['']]);
      await page.getByLabel('Build').selectOption('boxer');
      await expectRows(page, 'through the versions', [4]).toEqual([['+20.0%'], ['']]);
    });
  },
  async (service) => {
    await service.start();
    await service.upload(namedPack());
  },
);

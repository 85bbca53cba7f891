import { expect, it } from 'vitest';
import { heftSweep, packWith } from '../service/pack';
import { describeDashboard } from './browser';
import { BOXER, HEFT, namedPack } from './pack';
import { card, expectRows, expectText, expectTile } from './reading';

describeDashboard(
  'the overview and the studies',
  (dashboard) => {
    const { service } = dashboard;
    const ticks = () => dashboard.page.locator('.chart [aria-label$="tick label"] text').allTextContents();

    it('keeps the overview on its own sweep, whatever is swept later', async () => {
      const page = await dashboard.open('/');
      await expectRows(page, 'Outliers', [0]).toEqual([['The Gambler']]);
      const { sweep } = (await service.get('/v1/content/main/standings')).body;
      await service.complete('/v1/sweeps', { iterations: 1 });
      await service.post(`${await service.submit('/v1/sweeps', { iterations: 1_000_000 })}/cancel`);
      const others = Array.from({ length: 50 }, () =>
        service.submit('/v1/sweeps', { builds: ['boxer'], iterations: 1 }),
      );
      await Promise.all(others);
      await page.reload();
      await expectText(card(page, 'DPS of every build')).toMatch(/From 250 fights a cell.*The Zealot100\.0/);
      expect(await page.getByRole('link', { name: 'As a table' }).getAttribute('href')).toBe(
        `/sweeps/${sweep.id}`,
      );
    });

    it('shows the overview on any metric, with the better side in blue', async () => {
      const pack = namedPack();
      pack.monsters.post = { archetype: 'dummy', stats: { life: 400 } };
      pack.builds.gambler.skills = [{ skill: 'jab' }];
      await service.upload(pack, 'mortal');
      const page = await dashboard.open('/?content=mortal&metric=timeToKill');
      // 400 life takes five jabs of 90, eight of 50, or four of 100.
      await expectRows(page, 'Time to kill of every build').toEqual([
        ['The Boxer', '5.0 s0%'],
        ['The Heir', '5.0 s0%'],
        ['The Gambler', '8.0 s▲ +60%'],
        ['The Zealot', '4.0 s−20%'],
      ]);
      const tints = await page
        .locator('.matrix tbody td')
        .evaluateAll((all) => all.map(({ style }) => style.background));
      expect(tints.slice(2)).toEqual([
        expect.stringContaining('heat-down'),
        expect.stringContaining('heat-up'),
      ]);
    });

    it("puts a race's winners above what dropped out, by name", async () => {
      const race = { builds: ['boxer'], axes: [{ supportsOf: 'jab' }], top: 1, iterations: 2000 };
      const { id } = await service.complete('/v1/sweeps', race);
      // As if luck had flattered the one that dropped out.
      await service.sql(
        `UPDATE cells SET merit = 1000, metric = 1000 WHERE work_id = $1 AND status <> 'done'`,
        [id],
      );
      const page = await dashboard.open(`/sweeps/${id}`);
      await expectRows(page, 'Ranking', [0, 3, 8]).toEqual([
        ['1', 'Might', 'winner'],
        ['2', 'Heft', 'eliminated'],
      ]);
      expect(await page.locator('h1').textContent()).toBe("Race of Quick Jab's supports");
      const paged = await service.all(`/v1/sweeps/${id}/cells?sort=merit&order=desc&limit=1`);
      expect(paged.map(({ status }) => status)).toEqual(['done', 'eliminated']);
    });

    it('draws the one build that an axis moves, wherever it stands, and writes a range as one', async () => {
      const pack = namedPack();
      const crowd = Array.from({ length: 8 }, (_, number) => [
        `extra_${number}`,
        { skills: [{ skill: 'jab' }] },
      ]);
      pack.builds = { ...Object.fromEntries(crowd), gambler: pack.builds.gambler };
      delete pack.suites;
      await service.upload(pack, 'crowd');
      const axes = [
        {
          path: 'skills.dice.damage.fire',
          values: [
            [55, 95],
            [10, 20],
          ],
        },
      ];
      const { id } = await service.complete('/v1/sweeps', { content: 'crowd', axes, iterations: 2 });
      const page = await dashboard.open(`/sweeps/${id}`);
      await expectText(page.locator('.legend')).toContain('The Gambler');
      await expectRows(page, 'Ranking', [1, 3]).toContainEqual(['The Gambler', '55 to 95']);
      await page.getByLabel('Draw').selectOption('winRate');
      await page.getByRole('img', { name: 'Win rate by skills.dice.damage.fire' }).waitFor();
    });

    it('counts the cells that a canceled sweep holds', async () => {
      await service.upload(packWith(), 'long');
      const location = await service.submit(
        '/v1/sweeps',
        heftSweep(9_000, { content: 'long', iterations: 100_000 }),
      );
      await service.post(`${location}/cancel`);
      const held = (await service.all(`${location}/cells`)).length;
      const page = await dashboard.open(location.replace('/v1', ''));
      await expectText(card(page, 'Ranking')).toContain(`${held} of the 9,000 cells that were planned`);
    });

    it('says which builds a patch broke, removed and added, by name', async () => {
      const pack = namedPack();
      delete pack.builds.gambler;
      pack.builds.zealot.items = ['nothing'];
      pack.builds.fresh = { name: 'The Newcomer', skills: [{ skill: 'jab' }] };
      await service.upload(pack, 'patched');
      const { id } = await service.complete('/v1/comparisons', {
        before: 'main',
        after: 'patched',
        iterations: 2,
      });
      const page = await dashboard.open(`/comparisons/${id}`);
      await expectRows(page, 'before and after', [0, 1]).toEqual([
        ['The GamblerThe Yard', '◆ removed'],
        ['The ZealotThe Yard', '✕ broken'],
        ['The NewcomerThe Yard', '◆ added'],
      ]);
      await expectTile(page, 'Broken').toBe('1');
      const text = await card(page, 'before and after').innerText();
      expect(text).toMatch(/The Gambler was removed[^]*The Newcomer was added/);
      expect(text).not.toContain('{"');
      await dashboard.open('/work?kind=compare');
      await expectText(page.locator('tbody tr')).toContain(
        '1 broken, 1 removed, 1 added, 0 buffed, 0 nerfed',
      );
    });

    it("names an audit's sources", async () => {
      const { id } = await service.complete('/v1/audits', { builds: ['boxer'], set: { [HEFT]: '0.01%' } });
      const page = await dashboard.open(`/audits/${id}`);
      await expectText(card(page, 'Dead supports').locator('summary')).toMatch(/^Heft/);
    });

    it('fits a phone, with labels that stay apart and no run of zeros', async () => {
      const rows = ['first', 'second'].map((word) => ({
        label: `A very long label for the ${word} of the rows`,
      }));
      const values = { path: HEFT, values: ['0%', '10%'] };
      const zero = { 'skills.jab.damage.physical': 0 };
      const [map, flat, result, run] = await Promise.all([
        service.complete('/v1/sweeps', { builds: ['boxer'], axes: [{ rows }, values], iterations: 1 }),
        service.complete('/v1/sweeps', { axes: [values], iterations: 1, metric: 'damageTaken' }),
        service.complete('/v1/simulations', { ...BOXER, set: zero, provenance: false }),
        service.complete('/v1/suites/nightly/runs', {}),
      ]);
      const { page } = dashboard;
      await page.setViewportSize({ width: 390, height: 800 });
      for (const [address, drawn] of [
        ['/new/sweep?axis=kind%3Drange', '.axis'],
        ['/builds/boxer', '.stats'],
        [`/runs/${run.id}`, 'tbody tr'],
        [`/simulations/${result.id}`, '.chart svg'],
        [`/sweeps/${flat.id}`, '.chart svg'],
        [`/sweeps/${map.id}`, '.chart svg'],
      ]) {
        await dashboard.open(address);
        await page.locator(drawn).first().waitFor();
        const boxes = await page
          .locator('main :is(input:not([type=checkbox]), .legend, .chart svg)')
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
        expect(
          boxes.filter(({ width, right }) => width < 100 || right > 390),
          address,
        ).toEqual([]);
        expect(await page.evaluate('document.documentElement.scrollWidth'), address).toBe(390);
        expect((await page.locator('.bar').boundingBox()).height).toBeLessThan(100);
        expect(await page.locator('main').textContent(), address).not.toMatch(/0\.0000|−0(\.0)?%/);
      }
      const labels = (await ticks()).filter((label) => label.includes('…'));
      expect(new Set(labels).size).toBe(2);
    });
  },
  async (service) => {
    await service.start();
    await service.upload(namedPack());
  },
);

import { expect, it } from 'vitest';
import { bearer, makeKey } from '../operations/common';
import { packWith } from '../service/pack';
import { describeDashboard } from './browser';
import { BOXER, namedPack } from './pack';
import { card, expectRows, expectText, expectTile, fill, press, pressTwice, valueOf } from './reading';

const JAB = 'skills.jab.damage.physical';

describeDashboard(
  'suites and keys, on Postgres and Redis with two workers',
  (dashboard) => {
    const { service } = dashboard;
    /** The boxer deals 1.8 times the jab, and is to stay between 80 and 100. */
    const runOn = async (jab: number, rest = {}) => {
      await service.upload(namedPack({ jab }));
      return service.complete('/v1/suites/nightly/runs', rest);
    };
    const accept = (run) => service.post(`/v1/suites/nightly/runs/${run.id}/accept`, {});
    const baseline = async () => (await service.get('/v1/refs/released')).body.version;
    const acceptButton = () => dashboard.page.getByRole('button', { name: 'Accept as the baseline' });

    it('accepts once on a double click, and marks the baseline and what it superseded', async () => {
      const first = await runOn(50);
      const page = await dashboard.open(`/runs/${first.id}`);
      await pressTwice(page, 'Accept as the baseline');
      await card(page, 'Accepted').waitFor();
      expect((await service.get('/v1/suites/nightly/acceptances')).body.items).toHaveLength(1);

      const second = await runOn(52);
      await accept(second);
      await dashboard.open(`/runs/${first.id}`);
      await expectText(card(page, 'Superseded')).toContain('This run was accepted');
      expect(await page.getByRole('button', { name: /Accept|Move/ }).count()).toBe(0);
      await dashboard.open('/suites');
      await expectRows(page, 'Nightly', [4]).toEqual([
        [expect.stringMatching(/^current baseline/)],
        [expect.stringMatching(/^superseded/)],
      ]);
      expect(await baseline()).toBe(second.content);
    });

    it('keeps what was typed when the baseline has moved meanwhile', async () => {
      const [other, mine] = [await runOn(48), await runOn(49)];
      const page = await dashboard.open(`/runs/${mine.id}`);
      await fill(page, { 'Your name': 'Kim', Why: 'as designed' });
      await accept(other);
      await acceptButton().click();
      await expectText(page.getByRole('alert')).toContain('has moved');
      dashboard.expectRefusal(409);
      expect([await valueOf(page, 'Your name'), await valueOf(page, 'Why')]).toEqual(['Kim', 'as designed']);
      expect(await baseline()).toBe(other.content);
    });

    it('shows the limit of a failed check, and offers no Accept that could not clear it', async () => {
      await accept(await runOn(50));
      const page = await dashboard.open(`/runs/${(await runOn(60)).id}`);
      await expectRows(page, 'Checks', [0, 1, 2, 3]).toEqual([
        ['✕ fail', 'The Boxer in The Yard', 'DPS drift', 'within 1%'],
        ['✕ fail', 'The Boxer in The Yard', 'DPS', '80 to 100'],
      ]);
      await expectText(card(page, 'would not make this pass')).toContain('1 check would still fail');
      expect(await page.getByRole('button', { name: /Accept|Move/ }).count()).toBe(0);
    });

    it('never shows a run with overrides as its pack passing', async () => {
      await accept(await runOn(50));
      await runOn(60);
      await runOn(60, { set: { [JAB]: 50 } });
      const page = await dashboard.open('/suites');
      await expectText(card(page, 'How this pack stands')).toContain('✕ fail');
      await expectRows(page, 'Nightly', [1, 3]).toContainEqual([
        'what-if: pass',
        expect.stringContaining('with overrides'),
      ]);
      await dashboard.open('/work?kind=suite');
      await expectText(page.locator('tbody tr')).toMatch(/with overrides.*what-if: pass/);
      await dashboard.open('/');
      await expectText(card(page, 'Last regression run')).toMatch(/✕ fail.*Limit: 80 to 100/);
      await expectRows(page, 'Outliers').not.toEqual([]);
    });

    it('shows a change of engine, and offers to accept it on the same pack', async () => {
      const earlier = await runOn(50);
      await accept(earlier);
      const result = { ...earlier.result, engine: 'older' };
      Object.assign(result.results[0], { dps: 72, sampleDps: 72 });
      await service.sql(`UPDATE work SET engine = 'older', result = $2 WHERE id = $1`, [
        earlier.id,
        JSON.stringify(result),
      ]);
      const page = await dashboard.open(`/runs/${(await runOn(50)).id}`);
      await expectRows(page, 'Checks', [0, 2, 4]).toContainEqual([
        '✕ fail',
        'DPS drift between engines',
        expect.stringMatching(/\+25%.*the engine changed/),
      ]);
      await acceptButton().click();
      await card(page, 'Accepted').waitFor();
      await dashboard.open(`/runs/${(await runOn(50)).id}`);
      await expectTile(page, 'Verdict').toContain('pass');
    });

    it('lets a key that may only read neither run, cancel nor accept, and hides all once it is revoked', async () => {
      const run = await runOn(51);
      const done = await service.complete('/v1/simulations', BOXER);
      await service.upload(packWith(), 'long');
      const long = { content: 'long', build: 'gambler', encounter: 'marathon', iterations: 1_000_000 };
      const [writer, reader] = await Promise.all([makeKey(service, 'write'), makeKey(service, 'read')]);
      await expect.poll(async () => (await service.get('/v1/refs')).status, { timeout: 30_000 }).toBe(401);
      service.headers = bearer(writer);
      const running = await service.submit('/v1/simulations', { ...long, provenance: false });

      const page = await dashboard.open(running.replace('/v1', ''));
      await card(page, 'API key').waitFor();
      expect(await page.locator('main').textContent()).not.toMatch(/Authorization|Bearer/);
      await fill(page, { Key: reader.key });
      await page.keyboard.press('Enter');
      const refuses = async (button: string) => {
        await press(page, button);
        await expectText(page.getByRole('alert')).toContain('scope write');
      };
      await refuses('Cancel');
      expect((await service.post(`${running}/cancel`)).body.status).toBe('canceled');
      await dashboard.open('/new/simulation');
      await refuses('Simulate');
      await dashboard.open(`/runs/${run.id}`);
      await refuses('Accept as the baseline');
      expect(await baseline()).not.toBe(run.content);

      await dashboard.open(`/simulations/${done.id}`);
      await press(page, 'API key');
      await press(page, 'Cancel');
      await card(page, 'API key').waitFor({ state: 'detached' });
      await service.launch(['keys', 'revoke', reader.id]).ended;
      await expect
        .poll(async () => (await service.get('/v1/refs', bearer(reader))).status, { timeout: 30_000 })
        .toBe(401);
      await page.getByRole('link', { name: 'Overview' }).click();
      await expectText(card(page, 'API key')).toContain('revoked');
      await page.goBack();
      expect(await page.locator('main > *').count()).toBe(1);
      dashboard.expectRefusal(401);
      dashboard.expectRefusal(403);
    });
  },
  (service) => Promise.all([service.start(), service.startWorker()]),
  'real',
);

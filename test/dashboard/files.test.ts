import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { folderWith, quintain } from '../cli/quintain';
import { HEFT, heftSweep, PACK } from '../service/pack';
import { describeDashboard } from './browser';

const NAME = '</script><!--<img src=x onerror=alert(1)> $&';
const NAMED = {
  ...PACK,
  builds: { ...PACK.builds, steady: { ...PACK.builds.steady, name: NAME } },
  suites: { nightly: { builds: ['steady'], encounters: ['yard'], assert: [{ metric: 'dps', atLeast: 10 }] } },
};
const LOG = `fight,time,skill,amount\n${[1, 2, 3, 4].map((time) => `1,${time},jab,60\n`).join('')}`;
const MATCHUP = ['--build', 'steady', '--encounter', 'yard'];

describeDashboard('sheets, logs and reports', (dashboard) => {
  const { service } = dashboard;

  async function drop(name: string, text: string) {
    await dashboard.page.getByText('Drop a sheet or a log here').waitFor();
    const dataTransfer = await dashboard.page.evaluateHandle(
      ([fileName, content]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], fileName));
        return transfer;
      },
      [name, text],
    );
    await dashboard.page.dispatchEvent('main', 'drop', { dataTransfer });
  }

  /** It may ask for nothing but itself. */
  async function openReport(file: string, shown: string) {
    const address = pathToFileURL(file).href;
    await dashboard.page.goto(address);
    await dashboard.page.locator('main').getByText(shown).first().waitFor();
    expect(await dashboard.page.locator('main').innerText()).not.toContain('A report does not hold this');
    dashboard.faults = dashboard.faults.filter((fault) => fault !== `Asked for ${address}`);
    return dashboard.page;
  }

  it('helps to map a dropped sheet, shows what would change, and saves it', async () => {
    const version = await service.upload(PACK);
    const page = await dashboard.open('/files');
    await drop('skills.csv', 'Key,Swing Delay\njab,500\n');
    await page.getByRole('button', { name: 'Start a map from its columns' }).click();
    dashboard.expectRefusal(422);
    const map = page.getByLabel("The map's text");
    await map.fill(
      (await map.inputValue()).replace('# Swing Delay: { path:  }', 'Swing Delay: { path: time, unit: ms }'),
    );
    await page.getByText('skills.jab.time').waitFor();
    expect((await service.get('/v1/content/main')).body.version).toBe(version);
    await page.getByRole('button', { name: 'Save to main' }).dblclick();
    await page.getByText('The pack already has these values.').waitFor();
    expect((await service.get('/v1/content/main/export?format=resolved')).body.skills.jab.time).toBe(0.5);
    // The unfinished map may have been tried too.
    dashboard.faults = dashboard.faults.filter((fault) => !fault.includes('status of 422'));
  });

  it('judges a dropped log', async () => {
    await service.upload(PACK);
    const page = await dashboard.open('/files?build=steady&encounter=yard');
    await drop('fights.csv', LOG);
    await page.getByText('The log differs in 2 of 3 checks').waitFor();
  });

  it.each([
    ['simulate', [...MATCHUP, '--iterations', 20], NAME],
    ['replay', MATCHUP, NAME],
    ['explain', ['--build', 'steady'], NAME],
    ['calibrate', ['$log.csv', ...MATCHUP], 'mean hit'],
    ['regress', ['--suite', 'nightly', '--assertions-only', '--no-cache'], NAME],
    ['check', [], 'The pack is sound.'],
    [
      'compare',
      ['--before', '$pack.json', '--set', 'skills.jab.time=2s', '--encounter', 'yard', '--no-cache'],
      'nerfed',
    ],
  ])('%s writes a report that opens alone', async (command, options, shown) => {
    const folder = folderWith({ 'pack.json': NAMED, 'log.csv': LOG });
    const words = [
      ...options,
      ...(command === 'compare' ? [] : ['--content', '$pack.json']),
      '--html',
      '$report.html',
    ];
    const { stderr } = await quintain(
      command,
      ...words.map((word) => String(word).replace('$', `${folder}/`)),
      '--threads',
      1,
    );
    expect(stderr).toBe('');
    await openReport(join(folder, 'report.html'), shown);
  });

  it("a sweep's report has its picture and all its cells, from the command or the service", async () => {
    const sweep = heftSweep(30, { iterations: 20 });
    const folder = folderWith({ 'pack.json': PACK, 'sweep.json': sweep });
    const [local, stored] = ['local.html', 'stored.html'].map((name) => join(folder, name));
    await quintain(
      'sweep',
      join(folder, 'sweep.json'),
      '--content',
      join(folder, 'pack.json'),
      '--html',
      local,
      '--no-cache',
      '--threads',
      1,
    );
    await service.upload(PACK);
    const { id } = await service.ended(await service.submit('/v1/sweeps', sweep));
    writeFileSync(stored, (await service.get(`/v1/work/${id}/report`)).text);
    for (const file of [local, stored]) {
      const page = await openReport(file, HEFT);
      await page.locator('main svg path').first().waitFor({ state: 'attached' });
      expect(await page.locator('tbody tr').filter({ hasText: '30%' }).first().innerText()).toMatch(/^1\s/);
      await page.getByRole('button', { name: 'Next' }).click();
      await page.getByRole('cell', { name: '1%', exact: true }).first().waitFor();
    }
  });

  it("serves a comparison's patch notes", async () => {
    await service.upload(PACK);
    const asked = { before: 'main', after: 'main', encounters: ['yard'], set: { 'skills.jab.time': '2s' } };
    const { id } = await service.ended(await service.submit('/v1/comparisons', asked));
    expect((await service.get(`/v1/comparisons/${id}/notes`)).text).toContain('- Time: 1s → 2s');
  });
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packVersion } from '@quintain/catalog';
import { expect, it } from 'vitest';
import { folderWith } from '../cli/quintain';
import { describeDashboard } from '../dashboard/browser';
import { editing, eventually } from './editing';
import { CAST, FILES, SKILLS } from './pack';

describeDashboard('the editor and the Balance page', (dashboard) => {
  const { service } = dashboard;
  const { field, press, filesOf, differences, notesBeside, open, save } = editing(dashboard);

  it('draws every section of the starter game', async () => {
    const page = await dashboard.open('/edit');
    const { entries } = (await service.get('/v1/content/main/entries')).body;
    const lastIds = new Map<string, string>(entries.map(({ section, id }) => [section, id]));
    for (const [section, id] of lastIds) {
      await page.locator(`.pack-sections a[href$="=${section}"]`).click();
      await page.locator(`.entry-list a[href$="=${section}&id=${id}"]`).click();
      await page
        .locator('.card .heading')
        .getByText(id ? `${section}.${id}` : section, { exact: true })
        .waitFor();
      expect(await page.locator('.field-row').count(), section).toBeGreaterThan(0);
      expect(await page.getByText('kept as written').count(), section).toBe(0);
    }
  });

  it('tunes a knob, shows its difference, saves it, and has it after a reload', async () => {
    const page = await open('/balance?section=attacks', 'tune');
    await eventually(differences).toMatchObject(
      [/axe\s+80.0/, /wand\s+40.0/].map((row) => expect.stringMatching(row)),
    );

    await field('Slide attacks.slash.damage').fill('149');
    await page.keyboard.press('ArrowRight');
    await eventually(differences).toEqual([
      expect.stringMatching(/axe\s+80.0\s+120.0\s+\+40.0 ± 0.0\s*\+50.0%\s+▲ buffed/),
    ]);
    await page.getByText('Reaches 1 of 2 builds').waitFor();

    await save();
    await page.reload();
    expect(await field('attacks.slash.damage').inputValue()).toBe('150%');
    await eventually(differences).toContainEqual(expect.stringMatching(/axe\s+120.0/));
    expect(await filesOf('tune')).toEqual({
      ...FILES,
      'attacks.yaml': expect.stringContaining('damage: 150%'),
    });
  });

  it("refuses to overwrite someone else's save, and then carries the draft onto it", async () => {
    const page = await open('/edit?section=skills&id=chop', 'shared');
    await field('skills.chop.time').fill('2s');
    await field('skills.chop.damage.physical').fill('90');
    const theirs = SKILLS.replace('1.2s #', '3s #').replace('power: 50', 'power: 70');
    await service.upload({ files: { ...FILES, 'skills.yaml': theirs } }, 'shared');

    await press('Save');
    await page.getByText('Nothing was saved').waitFor();
    dashboard.expectRefusal(409);
    expect((await filesOf('shared'))['skills.yaml']).toBe(theirs);
    await page.getByLabel('theirs: 3s').waitFor();
    await page.getByLabel('yours: 2s').check();

    await press(/Move my changes onto it/);
    await save();
    expect((await filesOf('shared'))['skills.yaml']).toBe(
      theirs.replace('3s #', '2s #').replace('physical: 100', 'physical: 90'),
    );
  });

  it('puts diagnostics beside their fields, keeps a draft through a reload, and locks identity', async () => {
    const page = await open('/edit?section=skills&id=chop', 'faults');
    await page.getByText('"sound" is not a known field').waitFor();
    await field('skills.chop.cooldown').fill('3');
    await page.reload();
    await eventually(() => notesBeside('skills.chop.cooldown')).toContain('3 needs a unit');
    await press('Revert skills.chop.cooldown');
    expect(await page.locator('.save-bar').count()).toBe(0);

    await dashboard.open('/edit?section=spells&id=flame&content=faults');
    expect(await field('spells.flame.school').isEditable()).toBe(false);
    expect(await page.getByRole('button', { name: /Delete|New/ }).count()).toBe(0);
  });

  it('creates, extends, reorders and deletes entries', async () => {
    const page = await open('/edit?section=supports', 'entries');
    const create = async (label: string, id: string) => {
      await field(`${label}: its id`).fill(id);
      await page.keyboard.press('Enter');
    };
    await create('New support', 'v1.heavy');
    await press('Add to supports.v1.heavy.modifiers');
    await field('supports.v1.heavy.modifiers.0.stat').selectOption('damage');
    await field('Add a field to supports.v1.heavy.modifiers.0').selectOption('more');
    await field('supports.v1.heavy.modifiers.0.more').fill('25%');

    await page.locator('.pack-sections').getByRole('link', { name: 'Builds' }).click();
    await create('New build', 'heir');
    await field('builds.heir.extends').selectOption('axe');
    await field('Add a field to builds.heir.skills.0').selectOption('supports');
    await press('Add to builds.heir.skills.0.supports');
    await field('builds.heir.skills.0.supports.0').selectOption('v1.heavy');
    await press('Add to builds.heir.skills');
    await field('builds.heir.skills.1.skill').selectOption('flame');
    await press('Move builds.heir.skills.1 earlier');
    await page.getByRole('link', { name: 'wand', exact: true }).click();
    await page.getByRole('heading', { name: 'wand' }).waitFor();
    await press('Delete');
    await page.getByRole('heading', { name: 'axe' }).waitFor();
    await save();

    const { entries } = (await service.get('/v1/content/entries/entries')).body;
    const written = entries.filter(({ section }) => ['supports', 'builds'].includes(section));
    expect(Object.fromEntries(written.map((entry) => [entry.id, entry.written]))).toEqual({
      'v1.heavy': { modifiers: [{ stat: 'damage', more: '25%' }] },
      axe: { skills: [{ skill: 'chop' }] },
      heir: { extends: 'axe', skills: [{ skill: 'flame' }, { skill: 'chop', supports: ['v1.heavy'] }] },
    });
  });

  it('finds, edits and tunes the last entries of a large pack', async () => {
    const heirs = Array.from({ length: 600 }, (_, number) => `  heir_${number}: { extends: axe }`);
    const files = {
      ...FILES,
      'z.yaml': ['builds:', ...heirs, '  zz_broken: { extends: nobody }'].join('\n'),
    };
    const page = await open('/edit?section=builds&id=heir_599', 'large', files);
    const listed = () => page.locator('.entry-list a .grows').allInnerTexts();
    await eventually(async () => (await listed()).slice(300)).toEqual(['heir_599', 'zz_broken']);
    await field('Filter').fill('598 HEIR');
    await eventually(listed).toEqual(['heir_598']);
    await field('builds.heir_599.extends').focus();
    await field('builds.heir_599.extends').selectOption('wand');

    await page.getByRole('link', { name: 'See what my changes do' }).click();
    await eventually(differences).toEqual([expect.stringMatching(/heir_599\s+80.0\s+40.0/)]);
    await press('Save with errors');
    await page.getByText('This covers the first 500 of 603 builds').waitFor();
    await field('Build').selectOption('heir_599');
    await eventually(differences).toEqual([expect.stringMatching(/heir_599\s+40.0/)]);
  });

  it('keeps names that are HTML as text, and takes any id', async () => {
    const html = '<img src=x onerror=alert(1)><b>bold</b>';
    const pack = `
      skills: { "${html}": { form: strike, attack: slash, damage: { physical: 10 }, "<i>odd</i>": "${html}" } }
      builds: { __proto__: { name: "${html}", skills: [{ skill: "${html}" }] } }
      monsters: { constructor: { archetype: dummy } }
      encounters: { "..": { name: "${html}", duration: 5s, waves: [{ monsters: [{ monster: constructor, at: [1, 0] }] }] } }`;
    const page = await open('/edit?section=builds', 'html', { 'pack.yaml': pack });
    await page.getByRole('heading', { name: html }).waitFor();
    await field('builds.__proto__.description').fill(html);
    await field(`Open ${html}`).click();
    await field(`skills.${html}.time`).fill('0.5s');
    await page.getByText('2 unsaved changes').click();
    expect(await page.locator('main :is(img, b, i)').count()).toBe(0);

    await dashboard.open('/balance?content=html');
    await eventually(differences).toEqual([expect.stringContaining(html)]);
    expect(await page.locator('main :is(img, b, i)').count()).toBe(0);
    await save();
    expect((await filesOf('html'))['pack.yaml']).toContain('time: 0.5s');
  });

  it('downloads a pack, and uploads the archive or a folder as the same files', async () => {
    const page = await open('/edit', 'travel');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
    const archive = join(folderWith({}), download.suggestedFilename());
    await download.saveAs(archive);
    await field('Upload files').setInputFiles(archive);
    await page.waitForURL(`**/edit?content=${packVersion(FILES)}&from=${packVersion(FILES)}`);

    const files = { 'a/skills.yaml': SKILLS, 'cast.yml': CAST };
    await page.getByText('No ref follows').waitFor();
    await field('Upload a folder').setInputFiles(
      folderWith({ ...files, 'notes.txt': 'x', '.git/x.json': '[' }),
    );
    await page.getByText(`version ${packVersion(files).slice(0, 8)}`).waitFor({ state: 'attached' });
    await press('Make this version main');
    await page.getByLabel('Delete them').check();
    await press('Apply to main');
    await page.waitForURL('**/edit?content=main');
    expect(await filesOf('main')).toEqual(files);
  });

  it('shows an edit of the followed folder, and saves back to it', async () => {
    const skills = join(folderWith(FILES), 'skills.yaml');
    await service.stop();
    const following = await service.run(['serve', '--threads', 1, '--content', join(skills, '..')]);
    const page = await dashboard.open('/balance?section=spells');
    await field('spells.flame.power').waitFor();
    writeFileSync(skills, SKILLS.replace('power: 50', 'power: 60'));
    await eventually(() => field('spells.flame.power').inputValue()).toBe('60');

    await field('spells.flame.power').fill('75');
    await save();
    await page.getByText('written to skills.yaml').waitFor();
    expect(readFileSync(skills, 'utf8')).toBe(SKILLS.replace('power: 50', 'power: 75'));
    await page.goto('about:blank');
    await following.stop();
  });
});

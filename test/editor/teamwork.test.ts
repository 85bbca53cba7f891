import { join } from 'node:path';
import { packVersion } from '@quintain/catalog';
import { expect, it } from 'vitest';
import { folderWith } from '../cli/quintain';
import { describeDashboard } from '../dashboard/browser';
import { editing, eventually } from './editing';
import { CAST, FILES, SKILLS } from './pack';

const GEARED = `${CAST.replace(
  'axe: { skills: [{ skill: chop }] }',
  `axe:
    name: Axe
    skills:
      - { skill: chop, x-weight: 1.50 } # opener
      # For crowds
      - { skill: zap }`,
)}`;
const geared = { ...FILES, 'cast/all.yaml': GEARED };

describeDashboard('the editor loses no work', (dashboard) => {
  const { service } = dashboard;
  const { field, press, filesOf, open, save, differences } = editing(dashboard);
  const colleague = (ref: string, path: string, value: unknown) =>
    service.post(`/v1/content/${ref}/edits`, { ref, edits: [{ path, value }] });
  const see = (text: string | RegExp) => dashboard.page.getByText(text).first().waitFor();
  const isSaved = async () => (await dashboard.page.locator('.save-bar').count()) === 0;

  it("merges an edited download with a colleague's save", async () => {
    await open('/edit', 'main');
    await colleague('main', 'spells.flame.power', 199);
    await field('Upload a folder').setInputFiles(
      folderWith({ ...FILES, 'skills.yaml': SKILLS.replace('1.2s #', '2s #') }),
    );
    await press('Make this version main');
    await see('spells.flame.power 50 → 199');
    await press('Merge into main');
    await dashboard.page.waitForURL('**/edit?content=main');
    expect((await filesOf('main'))['skills.yaml']).toBe(
      SKILLS.replace('1.2s #', '2s #').replace('power: 50', 'power: 199'),
    );
  });

  it('asks what becomes of the other files when one is uploaded', async () => {
    const page = await open('/edit', 'main');
    const skills = SKILLS.replace('1.2s #', '3s #');
    await field('Upload files').setInputFiles(join(folderWith({ 'skills.yaml': skills }), 'skills.yaml'));
    await press('Make this version main');
    await see('deletes 4 of its entries');
    expect(await page.getByRole('button', { name: /to main/ }).isDisabled()).toBe(true);
    await page.getByLabel('Keep them').check();
    await press(/to main/);
    await page.waitForURL('**/edit?content=main');
    expect(await filesOf('main')).toEqual({ ...FILES, 'skills.yaml': skills });
  });

  it('shows each version with its changes, undoes one alone, and goes back', async () => {
    await service.upload({ files: FILES }, 'past');
    const middle = (await colleague('past', 'spells.flame.power', 199)).body.version.slice(0, 8);
    await colleague('past', 'skills.chop.time', '2s');
    const page = await dashboard.open('/versions?content=past');
    await press(`Changes: ${middle}`);
    await see('spells.flame.power 50 → 199');
    await see('+  flame: { power: 199 }');
    await press(`Undo: ${middle}`);
    await press('Merge into past');
    await see(`Undid ${middle}`);
    expect((await filesOf('past'))['skills.yaml']).toBe(SKILLS.replace('1.2s #', '2s #'));
    await press(`Go back: ${packVersion(FILES).slice(0, 8)}`);
    await press('Apply to past');
    await see('Went back to');
    expect(await filesOf('past')).toEqual(FILES);

    await dashboard.open(`/edit?section=spells&id=flame&content=${middle}`);
    expect(await field('spells.flame.power').inputValue()).toBe('199');
    await page.locator('.pack-bar select').selectOption('past');
    await eventually(() => page.locator('.pack-bar optgroup option').count()).toBe(4);
  });

  it("keeps a move and a colleague's edit in one list, with its comments and numbers", async () => {
    await open('/edit?section=builds&id=axe', 'list', geared);
    await press('Move builds.axe.skills.1 earlier');
    await see('1 unsaved change');
    await colleague('list', 'builds.axe.skills.chop.level', 5);
    await save();
    expect((await filesOf('list'))['cast/all.yaml']).toContain(
      'skills:\n      # For crowds\n      - { skill: zap }\n      - { skill: chop, x-weight: 1.50, level: 5 } # opener\n',
    );
  });

  it('tells a copy from its original, renames an entry with its users, and asks before deleting one in use', async () => {
    const page = await open('/edit?section=builds&id=axe', 'ids', geared);
    await field('Copy: its id').fill('twin');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Axe (copy)' }).waitFor();

    await field('Open chop').click();
    await page.getByRole('heading', { name: 'chop' }).waitFor();
    await press('Delete');
    await page.getByRole('alert').getByRole('link', { name: 'Axe', exact: true }).waitFor();
    await press('Keep it');
    await field('Rename: its id').fill('hew');
    await page.keyboard.press('Enter');
    await field('skills.hew.time').fill('2s');
    await save();
    const files = await filesOf('ids');
    expect(files['skills.yaml']).toBe(SKILLS.replace('chop:', 'hew:').replace('1.2s #', '2s #'));
    expect(files['cast/all.yaml'].match(/skill: hew, x-weight: 1\.50 /g)).toHaveLength(2);
  });

  it('brings fields back when a change of form, stat or start is undone', async () => {
    const more = `supports:
  s: { modifiers: [{ stat: damage, type: fire, flat: 5 }] }
encounters:
  late: { duration: 9s, waves: [{ start: { monster: post, lifeBelow: 50% }, monsters: [{ monster: post, at: [1, 0] }] }] }`;
    await open('/edit?section=skills&id=zap', 'undo', { ...FILES, 'more.yaml': more });
    await field('skills.zap.form').selectOption('strike');
    await press('Revert skills.zap.form');
    expect(await isSaved()).toBe(true);

    await dashboard.open('/edit?section=supports&content=undo');
    for (const stat of ['speed', 'damage']) await field('supports.s.modifiers.0.stat').selectOption(stat);
    expect(await isSaved()).toBe(true);

    await dashboard.open('/edit?section=encounters&id=late&content=undo');
    for (const way of ['as one value', 'in detail'])
      await press(`Write encounters.late.waves.0.start ${way}`);
    expect(await isSaved()).toBe(true);
  });

  it('asks before the tab closes on another page', async () => {
    const page = await open('/edit?section=skills&id=chop', 'tab');
    await field('skills.chop.time').fill('2s');
    await page.getByRole('link', { name: 'Results' }).click();
    await page.waitForURL('**/work*');
    const asked = [];
    page.once('dialog', (dialog) => void dialog.dismiss().then(() => asked.push(dialog.type())));
    await page.evaluate('setTimeout(() => location.assign("about:blank"))');
    await eventually(() => asked).toEqual(['beforeunload']);
  });

  it('does not let Save outrun the check', async () => {
    const page = await open('/balance', 'quick');
    // The check that typing starts is held back, as a slow service would.
    await page.route('**/check', (route) => setTimeout(() => void route.continue().catch(() => {}), 1_000));
    await field('balance.critMultiplier').fill('175');
    await page.getByLabel('Note').press('Enter');
    await see('Nothing was saved, because the check found errors');
    await page.locator('.save-bar').getByText('175 needs a unit').waitFor();
    expect(await filesOf('quick')).toEqual(FILES);
  });

  it('previews a new build, and recovers by itself when the service is back', async () => {
    const page = await open('/edit?section=builds&id=axe', 'back');
    await field('Copy: its id').fill('twin');
    await page.keyboard.press('Enter');
    await page.context().setOffline(true);
    await page.getByRole('link', { name: 'See what my changes do' }).click();
    await see('The service cannot be reached');
    await page.context().setOffline(false);
    await eventually(differences).toEqual([expect.stringMatching(/twin[^]*80.0[^]*new/)]);
    await eventually(() => page.getByText('cannot be reached').count()).toBe(0);
    dashboard.faults = dashboard.faults.filter((fault) => !fault.includes('ERR_INTERNET_DISCONNECTED'));
  });

  it.each([390, 950, 1_024])(
    'keeps the differences in sight and the page in bounds at %i px',
    async (width) => {
      await dashboard.page.setViewportSize({ width, height: 800 });
      const page = await open('/balance?section=attacks', 'narrow');
      await field('attacks.slash.damage').fill('150%');
      const verdict = page.getByText('▲ buffed');
      await verdict.waitFor();
      const [box, panel] = await Promise.all([
        verdict.boundingBox(),
        page.locator('.differences').boundingBox(),
      ]);
      expect(box.x + box.width).toBeLessThanOrEqual(panel.x + panel.width);
      expect(panel.y).toBeGreaterThanOrEqual(0);
      expect(panel.y).toBeLessThan(500);
      expect((await page.locator('.save-bar summary').boundingBox()).height).toBeLessThan(40);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
      expect(await page.locator('main').innerText()).not.toContain('`');
    },
  );
});

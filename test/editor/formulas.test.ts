import { readdirSync } from 'node:fs';
import { editPack, loadCatalog, parsePack, SECTION_NAMES } from '@quintain/catalog';
import { checkCatalog } from '@quintain/compiler';
import { readPackFiles } from '@quintain/runtime';
import { expect, it } from 'vitest';
import { refusalOf } from '../catalog/packs';
import { describeDashboard } from '../dashboard/browser';
import { editing, eventually } from './editing';

/** The hero has 50 might and so 100 power. Ten uses land in the 10.5 s of `yard`. */
const GAME = `stats:
  might: {}
  power: { base: 2 * might }
damageTypes:
  holy: {}
resources:
  rage: { max: 80 }
curves:
  growth: { 1: 10, 60: 600 }
statuses:
  fury: { kind: modifier, duration: 5s, modifiers: [{ stat: rageRegen, flat: 1 }, { stat: might, flat: 5 }] }
skills:
  smite:
    form: strike
    cost: { rage: 1 }
    damage: { holy: 0.5 * power + 20 } # scales
builds:
  hero:
    name: Hero
    stats: { might: 50 }
    skills:
      - skill: smite
        when: stacks(fury) < curve(growth, level) and rage.share > 1% and target.resist.holy < 1
monsters:
  post: { archetype: dummy }
encounters:
  yard: { duration: 10.5s, waves: [{ monsters: [{ monster: post, at: [1, 0] }] }] }
`;
const files = { 'game.yaml': GAME };
const renamed = (path, rename) => editPack(parsePack(files), [{ path, rename }])['game.yaml'];

it.each([
  'stats.might',
  'stats.power',
  'damageTypes.holy',
  'resources.rage',
  'curves.growth',
  'statuses.fury',
])('renames %s in fields, choices and formulas', (path) =>
  expect(renamed(path, 'other').replaceAll('"', '')).toBe(GAME.replaceAll(path.split('.')[1], 'other')),
);

it('quotes an id that a formula needs quoted, and refuses a name that formulas have', () => {
  expect(renamed('statuses.fury', 'red mist')).toContain("stacks('red mist')");
  expect(refusalOf(() => renamed('stats.might', 'level'))[0].message).toContain('is taken');
});

const EXAMPLES = ['games', 'kits'].flatMap((folder) =>
  readdirSync(`examples/${folder}`).map((name) => `examples/${folder}/${name}`),
);
const NAMED_BY_CODE = /^(balance|tags|attacks|spells)\.|\.(physical|mana|stamina)$/;

// A word that a rename missed, or took from another entry of the same id, would name nothing.
it.each(EXAMPLES)('leaves %s sound whichever entry is renamed', async (example) => {
  const pack = parsePack(await readPackFiles(example));
  const catalog = loadCatalog(pack);
  const codesOf = (loaded) => [...checkCatalog(loaded)].map(({ code }) => code).sort();
  for (const section of SECTION_NAMES) {
    for (const id of catalog
      .definedIds(section)
      .filter((each) => !NAMED_BY_CODE.test(`${section}.${each}`))) {
      const after = loadCatalog(parsePack(editPack(pack, [{ path: [section, id], rename: 'other' }])));
      expect(codesOf(after), `${section}.${id}`).toEqual(codesOf(catalog));
    }
  }
});

describeDashboard("a pack's own game in the editor", (dashboard) => {
  const { field, press, filesOf, open, save, differences } = editing(dashboard);
  const see = (text: string | RegExp) => dashboard.page.getByText(text).first().waitFor();

  it('completes a formula, gives its value, and marks its error', async () => {
    const page = await open('/edit?section=skills&id=smite', 'formula', files);
    await see('= 70 for Hero');
    await field('skills.smite.damage.holy').click();
    await page.keyboard.press('End');
    await page.keyboard.type(' + migh');
    await page
      .getByRole('option', { name: /^might/ })
      .and(page.locator('li'))
      .click();
    await see('= 120 for Hero');
    await page.keyboard.type(' * nothing');
    await eventually(() => page.locator('.formula .fault').allInnerTexts()).toEqual(['nothing']);
    for (let left = ' * nothing'.length; left > 0; left--) await page.keyboard.press('Backspace');
    await eventually(() => page.getByRole('button', { name: 'Save', exact: true }).count()).toBe(1);
    await save();
    expect((await filesOf('formula'))['game.yaml']).toBe(GAME.replace('+ 20', '+ 20 + might'));
  });

  it('fetches the formula editor only when one is needed, and offers a new stat at once', async () => {
    const page = await open('/edit?section=stats&id=might', 'own', files);
    await field('New stat: its id').fill('wits');
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: 'wits' }).waitFor();
    const fetched = 'performance.getEntriesByType("resource").some(({ name }) => name.includes("code-box"))';
    expect(await page.evaluate(fetched)).toBe(false);
    await page.locator('.pack-sections a[href*="=builds"]').click();
    await see('Depends on the fight');
    await field('Add a field to builds.hero.stats').selectOption('wits');
    await press('Write builds.hero.stats.wits as a formula');
    await page.locator('.formula:focus-within').waitFor();
    await page.keyboard.type('level + 2');
    await see('= 3 for Hero');
  });

  it("tunes a pack's own stat on the Balance page", async () => {
    await open('/balance?section=stats', 'tuned', files);
    await field('stats.might.base').fill('21');
    await eventually(differences).toEqual([expect.stringMatching(/Hero\s+66.7\s+86.7/)]);
  });
});

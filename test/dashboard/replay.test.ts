import { expect, it } from 'vitest';
import { describeDashboard } from './browser';
import { card, expectRows, expectText, fill, press } from './reading';

/**
 * The ogre's club lands for 60 each 1.03 s on the first member that is left. `Page` has 100 life and regains 10 a
 * second, behind a ward of 60: so the first club is absorbed, the second leaves 40, and the third kills it at 3.09 s.
 */
function packWith(club: unknown = 60) {
  const strike = { form: 'strike', range: 5, time: '1s' };
  return {
    statuses: { aegis: { name: 'Aegis', kind: 'ward', amount: 60, duration: '1min' } },
    resources: { rage: { max: 100, start: 0, regen: 10 } },
    skills: {
      jab: { ...strike, name: 'Jab', damage: { physical: 1 } },
      kick: { ...strike, name: 'Kick', lane: 'feet', time: '2s', damage: { physical: 1 } },
      club: { ...strike, name: 'Club', time: '1.03s', damage: { physical: club } },
    },
    monsters: {
      ogre: { name: 'Ogre', archetype: 'brute', stats: { life: 5000 }, skills: [{ skill: 'club' }] },
    },
    encounters: { den: { duration: '4.25s', waves: [{ monsters: [{ monster: 'ogre', at: [1, 0] }] }] } },
    builds: {
      page: {
        name: 'Page',
        stats: { life: 100, lifeRegen: 10 },
        skills: [{ skill: 'jab' }, { skill: 'kick' }],
        startsWith: ['aegis'],
      },
      squire: { name: 'Squire', stats: { life: 1000 } },
    },
    parties: { pair: { members: [{ build: 'page' }, { build: 'squire' }] } },
  };
}

describeDashboard('a replay', (dashboard) => {
  const { service } = dashboard;
  const fought = async (pack, build: string, iterations = 1) => {
    await service.upload(pack);
    const request = { build, encounter: 'den', iterations, provenance: false };
    return `/simulations/${(await service.complete('/v1/simulations', request)).id}/replay`;
  };
  const log = () => dashboard.page.getByRole('list', { name: 'Events' });
  const scrubber = () => dashboard.page.getByRole('slider', { name: 'Time' });

  it('names the dead, and keeps those on one spot apart', async () => {
    const page = await dashboard.open(await fought(packWith(), 'pair'));
    await expectRows(page, 'Deaths').toEqual([['3.09 s', 'Page', expect.stringContaining("Ogre's Club")]]);
    await press(page, '3.09 s');
    const names = page.locator('.arena text:not(.damage)');
    await expect.poll(() => names.allTextContents()).toEqual(['Page (dead)', 'Squire', 'Ogre']);
    const [dead, living] = await names.evaluateAll((all) =>
      all.map((name) => name.getBoundingClientRect().toJSON()),
    );
    expect(Math.abs(dead.y - living.y)).toBeGreaterThan(dead.height);
    expect(await page.locator('.timeline .cross').count()).toBe(1);
  });

  it('has a row for each resource, lane and status, and a life that agrees with the log', async () => {
    const page = await dashboard.open(`${await fought(packWith(), 'pair')}?time=0.5`);
    await expectRows(page, 'Timeline', [0, 2]).toEqual(
      expect.arrayContaining([
        ['Page', '100 life'],
        ['Rage', '5.0'],
        ['Main lane', 'Jab'],
        ['Feet lane', 'Kick'],
        ['Aegis', 'up'],
      ]),
    );
    await expectText(log()).toMatch(
      /for 60\.0 \(60\.0 absorbed, 100\.0 life left\).*for 60\.0 \(40\.0 life left\)/,
    );
    // 0.94 s after the second club.
    await scrubber().fill('3');
    await expectRows(page, 'Still standing', [0, 1]).toContainEqual(['Page', '49']);
  });

  it("filters the log, keeps a chosen event in its link, and still reaches the fight's end", async () => {
    const page = await dashboard.open(await fought(packWith(), 'pair'));
    await page.getByLabel('What').selectOption('uses');
    await page.getByLabel('Filter the log').fill('ogre uses');
    await expect.poll(() => log().getByRole('button').count()).toBe(4);
    await log().getByRole('button').nth(1).click();
    await page.waitForURL(/event=/);
    await page.reload();
    await expectText(log().locator('[aria-current=true]')).toBe('2.06Ogre uses Club');
    // Its hit comes next, in the same instant.
    await expectRows(page, 'Still standing', [0, 1]).toContainEqual(['Page', '100']);
    await page.getByLabel('What').selectOption('');
    await scrubber().press('End');
    await expectText(log().locator('[aria-current=true]')).toContain('Time is up');
  });

  it('opens a lost fight, the next one, and any by its number', async () => {
    const address = await fought(packWith([0, 90]), 'page', 40);
    const outcomes = await Promise.all(
      Array.from(
        { length: 40 },
        async (_, number) => (await service.get(`/v1${address}?iteration=${number}`)).body.outcome,
      ),
    );
    const lost = [...outcomes.keys()].filter((number) => outcomes[number] === 'lost');
    const page = await dashboard.open(address);
    const fight = () => expectText(page.locator('p[role=status]:not(.loading)'));
    await page.getByLabel('Fight', { exact: true }).selectOption('lost');
    await fight().toContain(`Fight ${lost[0]}: lost`);
    await press(page, 'Next such fight');
    await fight().toContain(`Fight ${lost[1]}: lost`);
    await fill(page, { 'Number of a fight': String(outcomes.indexOf('timedOut')) });
    await press(page, 'Open');
    await fight().toContain(`Fight ${outcomes.indexOf('timedOut')}: time ran out`);
    await card(page, 'Deaths').getByText('Nobody dies').waitFor();
  });
});

import { expect, it } from 'vitest';
import { describeDashboard } from './browser';
import { namedPack } from './pack';
import { card, expectRows, expectText, expectTile, fill, follow, press } from './reading';

describeDashboard("a build's page", (dashboard) => {
  const { service } = dashboard;
  const dpsOf = async (build: string) =>
    (await service.complete('/v1/simulations', { build, encounter: 'yard', iterations: 1 })).result.dps.mean;

  it('shows what each other choice gains, tries one by keyboard, and saves it', async () => {
    await service.upload(namedPack());
    const page = await dashboard.open('/builds');
    await follow(page, 'The Boxer');
    await expectTile(page, 'DPS').toBe('90.0');
    await page.getByRole('button', { name: 'Lucky Charm' }).press('Enter');
    // 50 × 1.2, with 100% more or with nothing in place of 50%.
    await expectRows(page, 'Other choices').toEqual([
      ['Gold Torc', '+30.0', '+33.3%', '1,000'],
      ['Nothing', '−30.0', '−33.3%', '1,000'],
    ]);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expectTile(page, 'Against the saved build').toBe('+30.0');
    await expectText(card(page, 'Stats')).toContain('90 → 120');

    await press(page, 'Add support: Quick Jab');
    await expectRows(page, 'Other choices', [0, 1]).toEqual([['Might', '+60.0']]);
    await press(page, 'Might');
    await page.reload();
    await expectText(card(page, 'You are trying')).toContain('− Lucky Charm+ Gold Torc+ Might on Quick Jab');
    expect(await dpsOf('boxer')).toBeCloseTo(90);
    await press(page, 'Save to main');
    await card(page, 'You are trying').waitFor({ state: 'detached' });
    await expectTile(page, 'DPS').toBe('180.0');
    expect(await dpsOf('boxer')).toBeCloseTo(180);
  });

  it('saves a try of inherited supports as a new build, under an id that is free', async () => {
    await service.upload(namedPack());
    const page = await dashboard.open('/builds/heir');
    await press(page, 'Heft');
    await press(page, 'Might');
    await fill(page, { 'Name of the new build': 'Boxer' });
    await press(page, 'Save as a new build');
    await page.waitForURL(/builds\/boxer_2/);
    await expectTile(page, 'DPS').toBe('112.5');
    expect([await dpsOf('heir'), await dpsOf('boxer')].map(Math.round)).toEqual([90, 90]);
  });

  it('weighs the stats of a tried build, and finds a better one from it', async () => {
    await service.upload(namedPack());
    const page = await dashboard.open('/builds/boxer');
    await press(page, 'Lucky Charm');
    await press(page, 'Nothing');
    await expectTile(page, 'DPS').toBe('60.0');
    await press(page, 'Measure the weights');
    // With nothing else increased, 1% of 60.
    await expectRows(page, 'Stat weights', [0, 1]).toContainEqual([
      expect.stringMatching(/increased damage/),
      expect.stringMatching(/^\+0\.60/),
    ]);
    await follow(page, 'Find better…');
    await press(page, 'Search');
    await expectTile(page, 'At the start').toBe('60.0');
    // 50 × 1.2 × 1.5 × 2.
    await expectTile(page, 'Best DPS').toBe('180.0');
  });

  it("keeps a try on its own version, and cannot undo another's save", async () => {
    await service.upload(namedPack());
    const page = await dashboard.open('/builds/boxer');
    await press(page, 'Lucky Charm');
    await press(page, 'Gold Torc');
    await page.waitForURL(/try=/);
    const theirs = namedPack({ jab: 10 });
    theirs.builds.boxer.items = [];
    const version = await service.upload(theirs);
    await page.reload();
    await expectTile(page, 'DPS').toBe('120.0');
    await press(page, 'Save to main');
    await page.getByRole('alert').waitFor();
    dashboard.expectRefusal(409);
    expect((await service.get('/v1/refs/main')).body.version).toBe(version);
    await press(page, 'Start again from there');
    await expectTile(page, 'DPS').toBe('12.0');
  });
});

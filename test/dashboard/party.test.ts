import { expect, it } from 'vitest';
import { describeDashboard } from './browser';
import { card, expectRows, expectTile, fill, follow, press } from './reading';

const strike = (name: string, time: string, physical: number) => ({
  name,
  form: 'strike',
  range: 5,
  time,
  damage: { physical },
});
const against = (group: object) => ({ duration: '10.5s', waves: [{ monsters: [{ ...group, at: [1, 0] }] }] });
const PACK = {
  stats: { wp: { name: 'Willpower', base: 7 } },
  resources: { sp: { name: 'Soul Power', start: 0 } },
  sets: {
    lore: {
      name: 'Beast Lore',
      bonuses: [{ count: 1, modifiers: [{ stat: 'damage', more: '10%', require: ['minion'] }] }],
    },
  },
  items: {
    vow: { name: 'Vow', slot: 'neck', modifiers: [{ stat: 'healingDone', more: '-50%' }] },
    horn: {
      name: 'War Horn',
      slot: 'hand',
      set: 'lore',
      behaviors: [{ kind: 'gain', on: 'struck', resource: 'sp', amount: 'wp' }],
    },
  },
  parties: { pair: { name: 'The Pair', members: [{ build: 'guard' }, { build: 'monk', at: [-3, 0] }] } },
  skills: {
    call: { form: 'summon', time: '1s', cooldown: '1min', summon: { monster: 'wolf' } },
    club: strike('Club', '1s', 42),
    jab: strike('Jab', '1s', 50),
    slam: strike('Slam', '1s', 100),
    mend: { name: 'Mend', form: 'heal', range: 5, time: '2.05s', heal: 105 },
  },
  monsters: {
    wolf: { name: 'Wolf', archetype: 'brute', stats: { life: 900 }, skills: [{ skill: 'jab' }] },
    ogre: { name: 'Ogre', archetype: 'brute', stats: { life: 5000 }, skills: [{ skill: 'club' }] },
  },
  encounters: { den: against({ monster: 'ogre' }), ring: against({ build: 'light' }) },
  builds: {
    guard: { name: 'Guard', stats: { life: 1000 }, skills: [{ skill: 'jab' }] },
    caller: { name: 'Caller', stats: { life: 1000 }, skills: [{ skill: 'call' }], items: ['horn'] },
    monk: { name: 'Monk', stats: { life: 1000 }, skills: [{ skill: 'mend' }] },
    light: { name: 'Light', stats: { life: 200 }, skills: [{ skill: 'jab' }] },
    heavy: { name: 'Heavy', stats: { life: 200 }, skills: [{ skill: 'slam' }] },
  },
};

describeDashboard(
  'tanks, healers and rivals',
  (dashboard) => {
    const { service } = dashboard;
    const simulate = (build: string) =>
      service.complete('/v1/simulations', { build, encounter: 'den', iterations: 3, provenance: false });

    it('shows what hurt a build and what healed it', async () => {
      const page = await dashboard.open(`/simulations/${(await simulate('monk')).id}`);
      // Ten clubs of 42 in 10.5 s. Each of five mends of 105 finds two clubs' worth to restore.
      await expectRows(page, 'What hurt the party', [0, 2]).toEqual([["Ogre's Club", '40.0']]);
      await expectRows(page, 'What healed', [0, 2, 3, 4]).toEqual([['Mend', '40.0', '10.0', '20.0%']]);
      await expectTile(page, 'Healing').toBe('40.0');
    });

    it('says who died to what and replays it, and opens a result that was stored without that', async () => {
      const { id, result } = await simulate('light');
      const page = await dashboard.open(`/simulations/${id}`);
      // 200 life takes five clubs.
      await expectRows(page, 'Who died').toEqual([["Ogre's Club", '100.0%', '5.0 s']]);
      await follow(page, 'Replay a death');
      await expectRows(page, 'Deaths', [0, 1]).toEqual([['5.00 s', 'Light']]);

      for (const field of ['incoming', 'deaths', 'heals', 'gains', 'rolls', 'healing', 'overhealing'])
        delete result[field];
      await service.sql('UPDATE work SET result = $2 WHERE id = $1', [id, JSON.stringify(result)]);
      await dashboard.open(`/simulations/${id}`);
      await card(page, 'What dealt the damage').waitFor();
      expect(await card(page, 'Who died').count()).toBe(0);
    });

    it("tries a healer's gear inside its party, and gives each member's part", async () => {
      const page = await dashboard.open('/builds/monk?encounter=den&metric=healing');
      await page.getByLabel('Fights in').selectOption('The Pair');
      // The guard takes the clubs. A mend restores two of them, 84, or with the vow all of its 52.5.
      await expectTile(page, 'Healing').toBe('40.0');
      await press(page, 'Add item: neck');
      await expectRows(page, 'Other choices', [0, 1]).toEqual([['Vow', '−15.0']]);
      expect(await page.getByRole('link', { name: 'Find better…' }).getAttribute('href')).toContain(
        'build=monk&party=pair',
      );
      await follow(page, 'Simulate…');
      await fill(page, { Fights: '2' });
      await press(page, 'Simulate');
      // DPS, damage taken and healing.
      await expectRows(page, 'Each member').toEqual([
        ['Guard', '47.6', '40.0', '0.0'],
        ['Monk', '0.0', '0.0', '40.0'],
      ]);
    });

    it("names a pack's own stats and pools, a set, a minion, and an item that fills a pool", async () => {
      const request = { build: 'caller', encounter: 'den', iterations: 2 };
      const page = await dashboard.open(
        `/simulations/${(await service.complete('/v1/simulations', request)).id}`,
      );
      await expectRows(page, 'What filled each pool', [0, 1]).toEqual([['Soul Power', 'War Horn']]);
      await follow(page, '1 of Beast Lore (set)');
      await expectRows(page, 'Where 1 of Beast Lore', [0, 1]).toContainEqual([
        '✓ applied',
        "Caller's Wolf: Jab",
      ]);
      await expectRows(page, /^Caller$/, [0, 1]).toContainEqual(['Willpower', '7']);
    });

    it("gives effective life on a build's page, and for each member of a party", async () => {
      const page = await dashboard.open('/builds/light');
      await page.getByLabel('Against').selectOption('Ogre');
      // Nothing mitigates, so 200 life is 200 / 42 clubs.
      await expectRows(page, 'Effective life', [0, 1, 2]).toEqual([['Club', '200', '4.8']]);
      await dashboard.open('/explain?build=pair&against=heavy');
      await expectRows(page, 'Effective life of Monk', [0, 1, 2]).toEqual([['Slam', '1,000', '10.0']]);
    });

    it('colors no rate as better when its side dies sooner', async () => {
      const [a, b] = await Promise.all([simulate('monk'), simulate('heavy')]);
      const page = await dashboard.open(`/pair?a=${a.id}&b=${b.id}`);
      const tone = (metric: string) =>
        page
          .getByRole('row', { name: new RegExp(`^${metric}`) })
          .locator('td > span')
          .getAttribute('class');
      expect([await tone('DPS'), await tone('Duration'), await tone('Survival')]).toEqual([
        'muted',
        'muted',
        'down',
      ]);
    });

    it('draws every build against every rival, with wins, losses and draws', async () => {
      const page = await dashboard.open('/new/rivals?effort=20&builds=light&builds=heavy');
      await press(page, 'Fight the duels');
      await expectRows(page, 'Every build against every rival').toEqual([
        ['Light', '0.0% 100.0% drawn', '0.0% 100.0% lost'],
        ['Heavy', '100.0%', '0.0% 100.0% drawn'],
      ]);
      await expectRows(page, 'Standings', [0, 3]).toEqual([
        ['Heavy', '100.0%'],
        ['Light', '0.0%'],
      ]);
      // The duel is not in the pack, so its form must carry it.
      await follow(page, '100.0%');
      await press(page, 'Simulate');
      await expectTile(page, 'Fights won').toBe('100.0%');
      await expectRows(page, 'What hurt the party', [0]).toEqual([["Light's Jab"]]);
    });
  },
  async (service) => {
    await service.start();
    await service.upload(PACK);
  },
);

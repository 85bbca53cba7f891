import { expect, it } from 'vitest';
import { describeDashboard } from './browser';
import { card, expectRows, expectTile, follow } from './reading';

const strike = (name: string, time: string, physical: number) => ({
  name,
  form: 'strike',
  range: 5,
  time,
  damage: { physical },
});
const against = (group: object) => ({ duration: '10.5s', waves: [{ monsters: [{ ...group, at: [1, 0] }] }] });
const PACK = {
  skills: {
    club: strike('Club', '1s', 42),
    jab: strike('Jab', '1s', 50),
    slam: strike('Slam', '1s', 100),
    mend: { name: 'Mend', form: 'heal', range: 5, time: '2.05s', heal: 105 },
  },
  monsters: {
    ogre: { name: 'Ogre', archetype: 'brute', stats: { life: 5000 }, skills: [{ skill: 'club' }] },
  },
  encounters: { den: against({ monster: 'ogre' }), ring: against({ build: 'light' }) },
  builds: {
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

    it('draws every build against every rival, with wins, losses and draws', async () => {
      const builds = ['light', 'heavy'];
      const axes = [{ path: 'encounters.ring.waves.0.monsters.0.build', values: builds }];
      const request = { builds, encounters: ['ring'], axes, metric: 'winRate', iterations: 2 };
      const page = await dashboard.open(`/sweeps/${(await service.complete('/v1/sweeps', request)).id}`);
      await expectRows(page, 'against every rival').toEqual([
        ['Light', '0.0% 100.0% drawn', '0.0% 100.0% lost'],
        ['Heavy', '100.0%', '0.0% 100.0% drawn'],
      ]);
    });
  },
  async (service) => {
    await service.start();
    await service.upload(PACK);
  },
);

import { expect, it } from 'vitest';
import { describeDashboard } from './browser';
import { expectRows, expectTile } from './reading';

const strike = (physical) => ({ form: 'strike', time: '1s', damage: { physical } });
const build = (life, skill, items = []) => ({ stats: { life }, skills: [{ skill }], items });

/** The ogre deals 100 each second. `glass` deals 300 for two of the twenty seconds, and the others 100 for all. */
const PACK = {
  skills: { jab: strike(100), blast: strike(300) },
  items: { shield: { slot: 'arm', modifiers: [{ stat: 'life', flat: 100 }] } },
  monsters: { ogre: { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'jab' }] } },
  encounters: { pit: { duration: '20s', waves: [{ monsters: [{ monster: 'ogre', at: [1, 0] }] }] } },
  builds: { glass: build(50, 'blast', ['shield']), stone: build(9000, 'jab'), wood: build(5000, 'jab') },
};

describeDashboard(
  'a build that dies early',
  (dashboard) => {
    const { service } = dashboard;

    it('stands last in the overview and in a ranking', async () => {
      const page = await dashboard.open('/');
      await expectRows(page, 'Outliers').toEqual([['glass', 'pit', '30.0', '−70.0%']]);
      const { id } = await service.complete('/v1/sweeps', { metric: 'duration', iterations: 2 });
      await dashboard.open(`/sweeps/${id}`);
      await expectRows(page, 'Ranking', [1, 3, 5, 6]).toEqual([
        ['stone', '20.0 s', '100.0%', '20.0 s'],
        ['wood', '20.0 s', '100.0%', '20.0 s'],
        ['glass', '2.0 s', '10.0%', '38.0 s'],
      ]);
    });

    it('shows its survival, and what earned it', async () => {
      const request = { build: 'glass', encounter: 'pit', iterations: 100, metric: 'survival' };
      const { id } = await service.complete('/v1/simulations', request);
      const page = await dashboard.open(`/simulations/${id}`);
      await expectTile(page, 'Survival').toBe('10.0%');
      await expectRows(page, 'What earned its survival', [0, 2]).toContainEqual(['shield (item)', '+5.0%']);
    });

    it('gets a mixed verdict that shows both moves', async () => {
      const set = { 'skills.jab.damage.physical': 500 };
      const request = { before: 'main', after: 'main', builds: ['wood'], set };
      const { id, headline } = await service.complete('/v1/comparisons', request);
      expect(headline).toMatchObject({ buffed: 0, nerfed: 0, mixed: 1 });
      const page = await dashboard.open(`/comparisons/${id}`);
      await expectRows(page, 'before and after', [1, 2, 3]).toEqual([
        ['◆ mixedsurvival 100.0% → 50.0%', '100.0', '500.0'],
      ]);
    });
  },
  async (service) => {
    await service.start();
    await service.upload(PACK);
  },
);

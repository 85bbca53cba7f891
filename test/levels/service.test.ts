import { beforeAll, expect, it } from 'vitest';
import { describeService } from '../service/harness';
import { DUELISTS, LEVELING, SQUIRE } from './pack';

const assert = [{ metric: 'damageShare', skill: 'cut', level: 7, rivals: ['giant'], atLeast: '90%' }];
const PACK = {
  ...LEVELING,
  skills: { ...LEVELING.skills, ...DUELISTS.skills },
  builds: { ...LEVELING.builds, ...DUELISTS.builds },
  encounters: {
    ...LEVELING.encounters,
    mirror: { duration: '10s', waves: [{ monsters: [{ build: 'knight', at: [1, 0] }] }] },
  },
  suites: { s: { builds: ['knight'], encounters: ['mirror'], assert } },
};

describeService(
  'levels and rivals',
  (service) => {
    beforeAll(() => service.upload(PACK));

    it('keeps the level of a simulation for its replays', async () => {
      const { id, result } = await service.complete('/v1/simulations', {
        ...SQUIRE,
        level: 20,
        iterations: 2,
      });
      const replay = await service.get(`/v1/simulations/${id}/replay?iteration=1`);
      const log = await service.post('/v1/replays/log', { ...SQUIRE, level: 20 });
      expect([result.dps.mean, replay.body.dps]).toEqual([400, 400]);
      expect(log.text).toMatch(/swing,hit,400,/);
    });

    it('explains a build at a level', async () => {
      const answers = [
        await service.get('/v1/content/main/builds/squire/explain?level=20'),
        await service.post('/v1/explanations', { build: 'squire', level: 20 }),
      ];
      for (const { body } of answers)
        expect(body.members[0].parts[0].stats).toContainEqual(
          expect.objectContaining({ stat: 'damage', value: [400, 400] }),
        );
    });

    it('gives effective life against a rival of the same level', async () => {
      const { body } = await service.get('/v1/content/main/builds/knight/explain?level=5&against=squire');
      expect(body.members[0].effectiveLife.hits).toMatchObject([{ skill: 'swing', raw: 50, hitsToDie: 6 }]);
    });

    it('gives a matrix with its standings', async () => {
      const builds = ['knight', 'giant'];
      const { id, result } = await service.complete('/v1/sweeps', {
        builds,
        axes: [{ rivals: builds }],
        iterations: 2,
      });
      expect(result.standings).toMatchObject([
        { build: 'giant', won: 1 },
        { build: 'knight', lost: 1 },
      ]);
      const cells = await service.all(`/v1/sweeps/${id}/cells`);
      expect(cells.map(({ outcomes }) => outcomes.drawn)).toEqual([1, 0, 0, 1]);
    });

    it('counts draws in SQL, and finds one to replay', async () => {
      const { id } = await service.complete('/v1/simulations', {
        build: 'knight',
        encounter: 'mirror',
        iterations: 2,
      });
      expect((await service.get(`/v1/simulations/${id}/fight?kind=drawn`)).body.iteration).toBe(0);
      await service.complete('/v1/suites/s/runs', {});
      const drawn = { win_rate: 0, loss_rate: 0, draw_rate: 1 };
      expect(await service.sql(`SELECT * FROM results WHERE encounter = 'mirror'`)).toMatchObject([
        drawn,
        drawn,
      ]);
      expect(await service.sql(`SELECT * FROM checks WHERE kind = 'assertion'`)).toMatchObject([
        { level: 7, rival: 'giant', skill: 'cut', value: 1, verdict: 'pass' },
      ]);
    });
  },
  { setUps: ['real'] },
);

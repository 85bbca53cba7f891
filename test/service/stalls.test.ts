import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { bytesOf } from './client';
import { describeService } from './harness';
import { heftSweep, PACK } from './pack';

// See endless-fights.cjs.
const [ENDLESS, ENDLESS_AFTER_PILOTS, HUNGRY] = [6001, 6002, 6003];
const SMALL = { build: 'gambler', encounter: 'yard', iterations: 2_000 };
const PATIENT = { timeout: 60_000, interval: 100 };

const pulses = mkdtempSync(join(tmpdir(), 'quintain-pulses-'));
afterAll(() => rmSync(pulses, { recursive: true }));
const env = {
  PULSE_FOLDER: pulses,
  NODE_OPTIONS: `--require ${JSON.stringify(resolve('test/service/endless-fights.cjs'))}`,
};

const isAlive = (name) => Date.now() - statSync(join(pulses, name)).mtimeMs < 1_500;
const expectStuckThreads = () => expect.poll(() => readdirSync(pulses).filter(isAlive).length, PATIENT);

describeService(
  'a worker with one thread',
  (service) => {
    let alone;
    const simulate = async (request) => bytesOf((await service.complete('/v1/simulations', request)).result);
    const cancel = (addresses) => Promise.all(addresses.map((address) => service.post(`${address}/cancel`)));
    beforeAll(async () => {
      await service.upload(PACK);
      alone = await simulate(SMALL);
    });

    it('does small work behind more endless fights than it has threads for, and stops those when canceled', async () => {
      const request = { ...SMALL, iterations: 100_000, seed: ENDLESS_AFTER_PILOTS };
      const stuck = await Promise.all([1, 2, 3, 4].map(() => service.submit('/v1/simulations', request)));
      await expectStuckThreads().toBeGreaterThanOrEqual(3);
      expect(await simulate(SMALL)).toBe(alone);

      // The one that had to give way gets its turn.
      await cancel(stuck.slice(0, 3));
      await expectStuckThreads().toBe(1);
      expect((await service.get(stuck[3])).body.status).toBe('running');
      await cancel(stuck.slice(3));
      await expectStuckThreads().toBe(0);
    });
  },
  { env },
);

/** Each fight takes seconds: a thousand minions against a thousand monsters, who all pick their targets anew. */
const WAR = {
  skills: {
    bite: { form: 'strike', range: 50, time: '1s', damage: { physical: 1 } },
    call: { form: 'summon', cooldown: '1h', summon: { monster: 'wolf', count: 1000 } },
  },
  monsters: { wolf: { archetype: 'brute', stats: { life: 1e9 }, skills: [{ skill: 'bite' }] } },
  builds: { caller: { stats: { life: 1e9 }, skills: [{ skill: 'call' }] } },
  encounters: {
    den: { duration: '30s', waves: [{ monsters: [{ monster: 'wolf', at: [1, 0], count: 1000 }] }] },
  },
};

describeService(
  'hours of slow fights, from a real pack',
  (service) => {
    it('let other work pass, and can be canceled', async () => {
      await Promise.all([service.upload(PACK), service.upload(WAR, 'war')]);
      const request = { content: 'war', build: 'caller', encounter: 'den', iterations: 2_000 };
      const address = await service.submit('/v1/simulations', request);
      await expect.poll(async () => (await service.get(address)).body.status, PATIENT).toBe('running');
      expect((await service.get('/v1/content/war/outline')).status).toBe(200);
      await service.complete('/v1/simulations', SMALL);
      expect((await service.get(address)).body.status).toBe('running');
      expect((await service.post(`${address}/cancel`)).body.status).toBe('canceled');
    });
  },
  { setUps: ['postgres'] },
);

describeService(
  'fights that slip past every budget',
  (service) => {
    const endless = { build: 'gambler', encounter: 'yard', seed: ENDLESS };
    beforeAll(() => service.upload(PACK).then(() => {}));

    it('are accepted unchecked, block nothing, and can be canceled in their pilots', async () => {
      const address = await service.submit('/v1/simulations', endless);
      expect((await service.get('/v1/content/main/outline')).status).toBe(200);
      await service.complete('/v1/simulations', SMALL);
      await expectStuckThreads().toBe(1);
      expect((await service.post(`${address}/cancel`)).body.status).toBe('canceled');
      await expectStuckThreads().toBe(0);
    });

    it('get no estimate, and are told why', async () => {
      const answers = await Promise.all([
        service.post('/v1/estimates', { kind: 'simulation', request: endless }),
        service.post('/v1/sweeps?dryRun=true', heftSweep(2, { seed: ENDLESS })),
      ]);
      const refused = { status: 422, body: { diagnostics: [{ code: 'limit-exceeded' }] } };
      expect(answers).toMatchObject([refused, refused]);
      await expectStuckThreads().toBe(0);
    });

    it.each([
      ['/v1/replays', { ...endless, iteration: 0 }],
      ['/v1/content/main/preview', { edits: [{ path: 'skills.jab.time', value: '2s' }], seed: ENDLESS }],
    ])('stop when the caller of %s has gone', async (path, request) => {
      const caller = new AbortController();
      const headers = { 'content-type': 'application/json' };
      const asked = { method: 'POST', headers, body: JSON.stringify(request), signal: caller.signal };
      const answer = fetch(service.url + path, asked).then((response) => response.text());
      await expectStuckThreads().toBe(1);
      expect((await service.post('/v1/replays', { ...endless, seed: 1, iteration: 0 })).status).toBe(200);
      caller.abort();
      await expect(answer).rejects.toThrow(/abort/);
      await expectStuckThreads().toBe(0);
    });

    it("fail their own work when they take all of a thread's memory", async () => {
      const work = await service.ended(await service.submit('/v1/simulations', { ...SMALL, seed: HUNGRY }));
      expect(work).toMatchObject({
        status: 'failed',
        error: { message: expect.stringContaining('MB of memory') },
      });
      await service.complete('/v1/simulations', SMALL);
    });
  },
  { env, setUps: ['postgres'] },
);

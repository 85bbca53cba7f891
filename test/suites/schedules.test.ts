import { createHmac } from 'node:crypto';
import { expect, it } from 'vitest';
import { describeService, type Service } from '../service/harness';
import { dojo, PATIENT, RUNS } from './packs';
import { startReceiver } from './receiver';

const SECRET = 'a secret of some length';
const EVERY_SECOND = { cron: '* * * * * *' };
const YEARLY = { cron: '30 3 1 7 *', timezone: 'Asia/Kathmandu' };

function scheduling(service: Service) {
  const schedules = async () => (await service.get('/v1/schedules')).body.items;
  const inForce = (expected: object[]) => expect.poll(schedules, PATIENT).toMatchObject(expected);
  const runsOf = (version: string) =>
    service.sql(`SELECT id, status FROM work WHERE content_version = $1`, [version]);
  const firstRun = async (version: string) => {
    await expect.poll(() => runsOf(version), PATIENT).not.toEqual([]);
    return service.ended(`${RUNS}/${(await runsOf(version))[0].id}`);
  };
  /** On a busy machine the moment may pass before the schedule is in force, and then a later one is tried. */
  const scheduleSoon = async (suite = {}, lead = 4) => {
    const schedule = soon(lead);
    const version = await service.upload(dojo({ ...suite, schedule }));
    await inForce([schedule]);
    const due = Date.parse((await schedules())[0].nextRunAt);
    const missed = due > Date.now() + 3_600_000 && (await runsOf(version)).length === 0;
    return missed ? scheduleSoon(suite, 2 * lead) : { version, due };
  };
  return { schedules, inForce, runsOf, firstRun, scheduleSoon };
}

/** A schedule that fires once, at a whole second a little ahead. */
function soon(seconds: number) {
  const at = new Date(Math.ceil(Date.now() / 1000 + seconds) * 1000);
  const fields = [
    at.getUTCSeconds(),
    at.getUTCMinutes(),
    at.getUTCHours(),
    at.getUTCDate(),
    at.getUTCMonth() + 1,
  ];
  return { cron: `${fields.join(' ')} *` };
}

describeService(
  'schedules',
  (service) => {
    const { schedules, inForce, runsOf, firstRun, scheduleSoon } = scheduling(service);

    it('fires, stores its run, and delivers a signed webhook, trying again until it is taken', async () => {
      const receiver = await startReceiver(307, 0);
      await service.start({ QUINTAIN_WEBHOOK_URL: receiver.url, QUINTAIN_WEBHOOK_SECRET: SECRET });
      const secondApi = service.setUp === 'real' ? await service.run(['api']) : undefined;
      const { version } = await scheduleSoon({ assert: [{ metric: 'dps', atMost: 110 }] });
      const run = await firstRun(version);
      expect(run).toMatchObject({ status: 'done', ref: 'main', result: { verdict: 'fail' } });

      await expect
        .poll(() => service.all(`${RUNS}/${run.id}/deliveries`), PATIENT)
        .toMatchObject([
          { attempt: 3, delivered: true, status: 204 },
          { attempt: 2, delivered: false, status: null, error: 'UND_ERR_SOCKET' },
          { attempt: 1, delivered: false, status: 307 },
        ]);
      expect(receiver.calls.map(({ path }) => path)).toEqual(['/hook', '/hook', '/hook']);
      const { headers, body, json } = receiver.calls[2];
      expect(json).toMatchObject({
        id: run.id,
        suite: 'nightly',
        verdict: 'fail',
        checks: [{ build: 'abbot', value: 120 }],
      });
      const signed = createHmac('sha256', SECRET).update(`${headers['quintain-timestamp']}.${body}`);
      expect(headers['quintain-signature']).toBe(`sha256=${signed.digest('hex')}`);
      expect(await runsOf(version)).toHaveLength(1);
      expect(await service.sql(`SELECT DISTINCT scheduled FROM checks`)).toEqual([{ scheduled: true }]);
      await Promise.all([service.stop(), secondApi?.stop()]);
    });

    it('is changed and removed with its pack, in its own time zone', async () => {
      await service.start();
      await service.upload(dojo({ schedule: YEARLY }));
      // Nepal is 5 hours and 45 minutes ahead of UTC.
      await inForce([
        { ...YEARLY, suite: 'nightly', ref: 'main', nextRunAt: expect.stringMatching(/-06-30T21:45:00/) },
      ]);
      await service.upload(dojo({ schedule: YEARLY }), 'branch');
      await service.upload(dojo({}));
      await inForce([]);
    });

    it('turns a broken pack, or a missing ref, into failed runs', async () => {
      const broken = await service.upload(
        dojo({ schedule: EVERY_SECOND, assert: [{ metric: 'dsp', atLeast: 1 }] }),
      );
      expect(await firstRun(broken)).toMatchObject({
        status: 'failed',
        error: { diagnostics: [{ path: 'suites.nightly.assert.0.metric' }] },
      });
      const noCron = await service.upload(dojo({ schedule: { cron: 'nightly' } }));
      expect((await firstRun(noCron)).error.diagnostics).toMatchObject([
        { path: 'suites.nightly.schedule.cron' },
      ]);
      const noRef = await service.upload(dojo({ schedule: { ...EVERY_SECOND, ref: 'nowhere' } }));
      const errors = async () =>
        (await service.all(`${RUNS}?status=failed`))
          .filter(({ content }) => content === noRef)
          .map(({ error }) => error.message);
      await expect.poll(errors, PATIENT).toContainEqual(expect.stringContaining('"nowhere"'));
    });

    it('does not double a run that is still going', async () => {
      const yard = { duration: '3600s', waves: [{ monsters: [{ monster: 'straw', at: [1, 0] }] }] };
      const jab = { form: 'strike', tags: ['attack'], time: '0.5s', damage: { physical: [0, 100] } };
      const endless = {
        schedule: EVERY_SECOND,
        maxIterations: 1_000_000,
        assert: [{ metric: 'dps', build: 'monk', between: [100, 100] }],
      };
      const version = await service.upload(dojo(endless, '20%', { encounters: { yard }, skills: { jab } }));
      await inForce([{ ref: 'main' }]);
      await expect
        .poll(() => runsOf(version), PATIENT)
        .toContainEqual(expect.objectContaining({ status: 'running' }));
      const due = async () => Date.parse((await schedules())[0].nextRunAt);
      await expect.poll(due, PATIENT).toBeGreaterThan((await due()) + 2_000);
      const going = (await runsOf(version)).filter(
        ({ status }) => status === 'queued' || status === 'running',
      );
      expect(going).toHaveLength(1);
      await service.upload(dojo({ schedule: YEARLY }));
      await inForce([YEARLY]);
      await service.post(`${RUNS}/${going[0].id}/cancel`);
    });

    it('makes up for any number of lost firings with one run', async () => {
      const version = await service.upload(dojo({ schedule: YEARLY }, '33%'));
      await inForce([YEARLY]);
      await service.sql(`UPDATE schedules SET due_at = due_at - interval '3 years'`);
      expect(await firstRun(version)).toMatchObject({ status: 'done' });
      expect(Date.parse((await schedules())[0].nextRunAt)).toBeGreaterThan(Date.now());
      expect(await runsOf(version)).toHaveLength(1);
    });

    it('catches up on a firing that fell while it was down, even if Redis forgot it', async () => {
      const { version, due } = await scheduleSoon();
      await service.stop();
      if (service.setUp === 'real') await service.emptyRedis();
      await expect.poll(() => Date.now(), PATIENT).toBeGreaterThan(due);
      await service.start();
      expect(await firstRun(version)).toMatchObject({ status: 'done' });
      expect(await runsOf(version)).toHaveLength(1);
    });
  },
  { start: false },
);

describeService(
  'a Slack webhook',
  (service) => {
    it('hears only of problems, with names as plain text', async () => {
      const receiver = await startReceiver();
      await service.start({
        QUINTAIN_WEBHOOK_URL: receiver.url,
        QUINTAIN_WEBHOOK_FORMAT: 'slack',
        QUINTAIN_WEBHOOK_ON: 'problems',
      });
      await service.upload(dojo({}));
      await service.complete(RUNS, {});
      const builds = { '<!channel> & *co*': { skills: [{ skill: 'jab' }] } };
      await service.upload(dojo({ assert: [{ metric: 'dps', atLeast: 110 }] }, '20%', { builds }));
      await service.complete(RUNS, {});
      await expect
        .poll(() => service.sql('SELECT FROM suite_runs WHERE announce_at IS NOT NULL'), PATIENT)
        .toEqual([]);

      expect(receiver.calls).toHaveLength(1);
      const { blocks, text: fallback } = receiver.calls[0].json;
      expect(fallback).toMatch(
        /^```\nBalance suite nightly failed on main\.\n.*&lt;!channel&gt;.*dps is 100\.\n```$/s,
      );
      expect(new Set(blocks.map(({ text }) => text.type))).toEqual(new Set(['plain_text']));
      expect(blocks.at(-1).text.text).toBe(
        'fail: &lt;!channel&gt; &amp; *co* in yard: dps at least 110\ndps is 100.',
      );
    });

    it('must be signed unless it is Slack', async () => {
      const { url } = await startReceiver();
      const { status, stderr } = await service.launch(['worker'], { QUINTAIN_WEBHOOK_URL: url }).ended;
      expect([status, stderr]).toEqual([2, expect.stringContaining('QUINTAIN_WEBHOOK_SECRET')]);
    });
  },
  { start: false, setUps: ['embedded'] },
);

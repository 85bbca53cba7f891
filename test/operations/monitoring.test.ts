import { beforeAll, expect, it } from 'vitest';
import { describeService } from '../service/harness';
import { heftSweep, PACK } from '../service/pack';
import { PATIENTLY, STEADY } from './common';

describeService(
  'monitoring and retention',
  (service) => {
    beforeAll(() => service.upload(PACK));

    /** The sum of the series whose name and labels match. */
    async function metric(series: string) {
      const lines = (await service.get('/metrics')).text.matchAll(
        new RegExp(`^quintain_${series}\\S* (.*)$`, 'gm'),
      );
      const values = [...lines].map(([, value]) => Number(value));
      return values.length === 0 ? undefined : values.reduce((sum, value) => sum + value);
    }

    it('counts fights, and times requests, jobs and work', async () => {
      await service.complete('/v1/simulations', { ...STEADY, iterations: 700, provenance: false });
      await expect.poll(() => metric('work_duration_seconds_count'), PATIENTLY).toBe(1);
      expect(await metric('fights_total')).toBe(700);
      expect(await metric('fights_per_second')).toBeGreaterThanOrEqual(0);
      expect(await metric('job_wait_seconds_count{job_name="step"')).toBeGreaterThanOrEqual(2);
      expect(await metric('http_request_duration_seconds_count{method="POST",route="/v1/simulations"')).toBe(
        1,
      );
      expect(await metric('queue_up')).toBe(1);
    });

    it('shows a backlog while the queue page has the queues paused', async () => {
      expect((await service.request('PUT', '/queues/api/queues/pause')).status).toBe(200);
      const location = await service.submit('/v1/simulations', STEADY);
      await expect.poll(() => metric('queue_depth{queue="steps",state="waiting"'), PATIENTLY).toBe(1);
      expect(await metric('unfinished_work{status="queued"')).toBe(1);
      await service.request('PUT', '/queues/api/queues/resume');
      expect((await service.ended(location)).status).toBe('done');
    });

    it('logs JSON that leads from a request to its jobs', async () => {
      const { headers, body } = await service.post('/v1/simulations', STEADY);
      const entries = ({ output }) =>
        output.stderr
          .split('\n')
          .slice(0, -1)
          .map((line) => JSON.parse(line));
      const logged = (process, fields) =>
        expect.poll(() => entries(process), PATIENTLY).toContainEqual(expect.objectContaining(fields));
      await logged(service.api, { reqId: headers.get('request-id'), workId: body.id });
      await logged(service.worker, { jobId: `${body.id}.1.0`, workId: body.id });
    });

    it.runIf(service.setUp === 'real')(
      'shows and warns of the room that results take, and deletes work that has ended',
      async () => {
        const { id } = await service.complete('/v1/sweeps', heftSweep(3));
        await service.sql('ALTER TABLE cells ALTER cell SET STORAGE EXTERNAL');
        await service.sql(`UPDATE cells SET cell = cell || repeat(' ', 34000000) WHERE work_id = $1`, [id]);
        expect(await metric('table_bytes{table="cells"')).toBeGreaterThan(102e6);
        await service.stop();
        await service.start();
        await expect
          .poll(() => service.worker.output.stderr, PATIENTLY)
          .toMatch(/Results take 1\d\d MB.*QUINTAIN_RETENTION_DAYS/);

        const deletion = async (path: string) => (await service.request('DELETE', path)).status;
        const unfinished = await service.submit('/v1/simulations', {
          ...STEADY,
          encounter: 'marathon',
          iterations: 500_000,
        });
        expect([await deletion(unfinished), await deletion(`/v1/audits/${id}`)]).toEqual([409, 404]);
        await service.post(`${unfinished}/cancel`);
        expect([await deletion(unfinished), await deletion(`/v1/work/${id}`)]).toEqual([204, 204]);
        expect(await service.sql('SELECT FROM cells')).toEqual([]);
      },
    );

    it('keeps only the newest fights for reuse, and every result', async () => {
      const sweep = await service.complete('/v1/sweeps', heftSweep(3));
      await service.sql(`
        INSERT INTO tallies SELECT 'later ' || n, '{}', now() + n * interval '1 second' FROM generate_series(1, 6000) n`);
      await service.stop();
      await service.start({ QUINTAIN_REUSABLE_RESULTS: '2' });
      const kept = async () =>
        (await service.sql('SELECT key FROM tallies ORDER BY 1 LIMIT 3')).map(({ key }) => key);
      await expect.poll(kept, PATIENTLY).toEqual(['later 5999', 'later 6000']);
      expect(await service.all(`/v1/sweeps/${sweep.id}/cells`)).toHaveLength(3);
      await service.sql('DELETE FROM tallies');
    });

    it('keeps everything until a retention is set, and then deletes only what ended before it', async () => {
      const old = await service.complete('/v1/sweeps', heftSweep(2));
      await service.sql(`UPDATE work SET finished_at = now() - interval '31 days'`);
      await service.sql(`UPDATE tallies SET created_at = now() - interval '31 days'`);
      const recent = await service.complete('/v1/simulations', STEADY);
      await service.sql(
        `UPDATE work SET created_at = now() - interval '40 days', finished_at = now() - interval '29 days' WHERE id = $1`,
        [recent.id],
      );
      await service.stop();
      await service.start();
      expect(await service.all(`/v1/sweeps/${old.id}/cells`)).toHaveLength(2);

      await service.stop();
      await service.start({ QUINTAIN_RETENTION_DAYS: '30' });
      const stale = () => service.sql(`SELECT FROM tallies WHERE created_at < now() - interval '30 days'`);
      await expect.poll(stale, PATIENTLY).toEqual([]);
      expect((await service.all('/v1/work')).map(({ id }) => id)).toEqual([recent.id]);
      expect(await service.sql('SELECT FROM cells')).toEqual([]);
      expect((await service.get('/v1/content/main')).status).toBe(200);
    });
  },
  { env: { LOG_LEVEL: 'info' } },
);

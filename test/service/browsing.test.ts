import { beforeAll, expect, it } from 'vitest';
import { describeService } from './harness';
import { HEFT, heftSweep, PACK } from './pack';

describeService('routes for browsing', (service) => {
  beforeAll(() => service.upload(PACK));
  const gambler = { build: 'gambler', encounter: 'yard', provenance: false };

  it("outlines a pack, and finds its numbers' paths", async () => {
    const { sections, slots } = (await service.get('/v1/content/main/outline')).body;
    expect([sections.builds.map(({ id }) => id).sort(), slots]).toEqual([['gambler', 'steady'], ['neck']]);
    expect((await service.get('/v1/content/main/numbers?search=HEFT.')).body.items).toEqual([
      { path: HEFT, value: '20%' },
    ]);
  });

  it("pairs two simulations on the first one's luck", async () => {
    const first = await service.complete('/v1/simulations', { ...gambler, iterations: 500, seed: 7 });
    const second = await service.complete('/v1/simulations', {
      ...gambler,
      iterations: 900,
      set: { [HEFT]: '50%' },
    });
    const { body } = await service.get(`/v1/simulations/${first.id}/difference/${second.id}`);
    expect(body).toMatchObject({ seed: 7, iterations: 500 });
    // From 20% more to 50% more is a quarter more in every fight, so the difference has a quarter of the spread.
    const { mean, stdev } = first.result.dps;
    const dps = body.differences.find(({ metric }) => metric === 'dps');
    expect(dps.first).toBeCloseTo(mean, 9);
    expect(dps.difference).toBeCloseTo(mean / 4, 6);
    // The margins for odd fights do not cancel, so at so few fights the plain interval is the narrower. It is
    // estimated from lanes, and so is only near this one.
    const plain = (1.96 * stdev) / 4 / Math.sqrt(500);
    expect(dps.ci95 / plain).toBeGreaterThan(0.75);
    expect(dps.ci95 / plain).toBeLessThan(1.25);
  });

  it("gives a sweep's layout, and its metric by index", async () => {
    const { id } = await service.complete(
      '/v1/sweeps',
      heftSweep(3, { builds: ['gambler', 'steady'], iterations: 5 }),
    );
    expect((await service.get(`/v1/sweeps/${id}/layout`)).body).toEqual({
      cells: 6,
      builds: ['gambler', 'steady'],
      encounters: ['yard'],
      axes: [{ name: HEFT, size: 3, values: ['1%', '2%', '3%'] }],
    });
    expect((await service.get(`/v1/sweeps/${id}/figures?from=3&count=4`)).body.values).toEqual([
      50,
      50,
      50,
      null,
    ]);
  });

  it('foretells a cost, and refuses what the work would', async () => {
    const estimate = (kind, request) => service.post('/v1/estimates', { kind, request });
    expect((await estimate('simulation', { ...gambler, iterations: 300 })).body.fights).toEqual([300, 300]);
    const patch = { before: 'main', after: 'main', encounters: ['yard'], iterations: 4000 };
    expect((await estimate('compare', patch)).body.fights).toEqual([4000, 16000]);
    expect((await estimate('simulation', { ...gambler, build: 'nobody' })).status).toBe(422);
  });

  it("lists a build's slots under overrides", async () => {
    const set = { 'builds.steady.items': ['charm'] };
    const { groups } = (await service.post('/v1/content/main/slots', { build: 'steady', set })).body;
    expect(groups).toMatchObject([
      { section: 'items', of: 'neck', held: [{ id: 'charm', index: 0 }], hasRoom: false, options: ['charm'] },
      { section: 'supports', of: 'jab', path: ['skills', 0, 'supports'], list: [], hasRoom: true },
    ]);
    expect((await service.post('/v1/content/main/slots', { build: 'nobody' })).status).toBe(422);
  });

  it('streams what each change to a build gains, at a glance and then in full', async () => {
    const trials = [
      { 'builds.steady.skills.0.supports': ['heft'] },
      { 'builds.steady.items': ['charm', 'charm'] },
      { 'builds.steady.items': ['charm'] },
    ];
    const request = { build: 'steady', encounter: 'yard', trials, iterations: 120 };
    const { text } = await service.post('/v1/content/main/trials', request);
    const events = [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
    expect(events.pop()).toEqual({ kind: 'done' });
    // 20% and 30% of 50. A neck holds one charm.
    expect(
      events.map(({ index, iterations, gain }) => [index, iterations, gain && Math.round(gain.difference)]),
    ).toEqual(
      expect.arrayContaining([
        [0, 50, 10],
        [1, 0, null],
        [2, 50, 15],
        [2, 120, 15],
        [0, 120, 10],
      ]),
    );
    expect(events.slice(3).map(({ index }) => index)).toEqual([2, 0]);
    expect((await service.post('/v1/content/main/trials', { ...request, encounter: 'void' })).status).toBe(
      422,
    );
  });
});

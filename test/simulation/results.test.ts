import { parseRequest, replayRequestSchema, replaySchema } from '@quintain/contracts';
import { cutJobs, recordFight, runJob } from '@quintain/simulation';
import { linkMatchup, replay, PackSet, stepStudy } from '@quintain/studies';
import { describe, expect, it } from 'vitest';
import { MONK, NOISY, packOf, refusalOf, requestOf, simulate } from '../studies/fixtures';

const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const jab = (fields) => ({
  skills: { jab: { form: 'strike', time: '0.5s', damage: { physical: 50 }, ...fields } },
});
const yard = (fields) => ({
  encounters: {
    yard: { duration: '10s', waves: [{ monsters: [{ monster: 'straw', at: [1, 0] }] }], ...fields },
  },
});

describe('a result', () => {
  it('of a fight with no chance in it has no spread at all', async () => {
    const result = await simulate(packOf(jab({ damage: { physical: 0.7, fire: 0.1 } })), { iterations: 777 });
    expect(result.dps.mean).toBeCloseTo(1.6, 12);
    const { mean } = result.dps;
    expect(result.dps).toMatchObject({
      stdev: 0,
      ci95: 0,
      min: mean,
      max: mean,
      percentiles: { p1: mean, p99: mean },
    });
    expect(result.dps.histogram).toEqual([{ from: mean, to: mean, count: 777 }]);
    expect(result).toMatchObject({
      timeToKill: null,
      outcomes: { timedOut: 1 },
      counts: { uses: 20, hits: 20 },
    });
    expect(result.breakdown).toMatchObject([
      {
        member: 'monk',
        skill: 'jab',
        part: 'hit',
        byType: { physical: expect.closeTo(1.4), fire: expect.closeTo(0.2) },
      },
    ]);
  });

  it('times the kill, and follows the damage through the fight', async () => {
    const result = await simulate(
      packOf({ monsters: { straw: { archetype: 'dummy', stats: { life: 300 } } } }),
      {
        iterations: 300,
      },
    );
    expect(result).toMatchObject({ timeToKill: { mean: 3 }, outcomes: { won: 1 } });
    expect(result.byTarget).toEqual([{ monster: 'straw', dps: 100, kills: 1 }]);
    expect(result.timeline.reduce((sum, { from, to, dps }) => sum + (to - from) * dps, 0)).toBeCloseTo(
      300,
      6,
    );
  });

  it('gives the uptime and stacks of a status', async () => {
    // One stack from 0.5 s to 1 s, and two from then on.
    const statuses = { calm: { kind: 'modifier', duration: '5s', stacking: 'stack', maxStacks: 2 } };
    const pack = packOf({ statuses }, jab({ applies: [{ status: 'calm', to: 'self' }] }));
    const { uptimes } = await simulate(pack, { iterations: 600 });
    expect(uptimes).toEqual([
      {
        side: 'party',
        holder: 'monk',
        status: 'calm',
        uptime: expect.closeTo(0.95),
        meanStacks: expect.closeTo(18.5 / 9.5),
      },
    ]);
  });

  it('takes a build written in the request', async () => {
    const build = { skills: [{ skill: 'jab' }] };
    const result = await simulate(packOf(), { build, iterations: 1, set: { 'skills.jab.time': '1s' } });
    expect(result).toMatchObject({ build: 'inline', dps: { mean: 50, ci95: 0 } });
  });

  it('has intervals that hold the truth about 95% of the time', async () => {
    const pack = packOf(NOISY);
    let held = 0;
    for (let seed = 0; seed < 400; seed++) {
      const { dps } = await simulate(pack, { seed, iterations: 100, provenance: false });
      if (Math.abs(dps.mean - 110) <= dps.ci95) held++;
    }
    expect(held).toBeGreaterThanOrEqual(367);
    expect(held).toBeLessThanOrEqual(393);
  });
});

describe('warnings', () => {
  it('add up the waits for different resources', async () => {
    // Two jabs follow the rest. The third waits 0.6 s for mana, and then 0.6 s more for stamina.
    const stats = { manaRegen: 50 / 1.6, staminaRegen: 50 / 2.2 };
    const builds = { monk: { stats, skills: [{ skill: 'rest' }, { skill: 'jab' }] } };
    const { skills } = jab({ cost: { mana: 50, stamina: 50 } });
    const rest = { form: 'buff', time: '7.5s', cooldown: '1min' };
    const result = await simulate(packOf({ skills: { ...skills, rest }, builds }), { iterations: 5 });
    expect(result.resources.map(({ starved }) => starved)).toEqual([
      expect.closeTo(0.06),
      expect.closeTo(0.06),
    ]);
    expect(codesOf(result)).toEqual(['starved']);
  });

  it('say that a build starved', async () => {
    // Two jabs spend all the mana by 1 s, and the third would be paid for at 50 s.
    const builds = { monk: { stats: { manaRegen: 1 }, skills: [{ skill: 'jab' }] } };
    const result = await simulate(packOf(jab({ cost: { mana: 50 } }), { builds }), { iterations: 5 });
    expect(codesOf(result)).toEqual(['starved']);
    expect(result.resources).toMatchObject([
      { resource: 'mana', spent: 100, starvedSeconds: 9, starved: 0.9 },
    ]);
  });

  it('say that a skill was never used, and that nothing was dealt', async () => {
    const result = await simulate(packOf(jab({ time: '11s' })), { iterations: 5 });
    expect(codesOf(result)).toEqual(['never-used', 'no-damage']);
  });

  it('say that the party died', async () => {
    const skills = { maul: { form: 'strike', time: '2s', damage: { physical: 5000 } } };
    const monsters = { straw: { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'maul' }] } };
    const result = await simulate(packOf({ skills, monsters }), { iterations: 5 });
    expect([codesOf(result), result.outcomes.lost]).toEqual([['party-died'], 1]);
  });
});

describe('precision', () => {
  it('stops at the first look that is precise enough, with the same figures as that count', async () => {
    // Luck explains nearly all. What is left is the margin for one fight that is off by the whole range, about 110.
    const precise = await simulate(packOf(NOISY), { precision: '0.08%' });
    const counted = await simulate(packOf(NOISY), { iterations: 4000 });
    expect({ ...precise, timing: null }).toEqual({ ...counted, timing: null });
  });

  it('aims at the count that it needs once it has 4,000 fights, and does not double past it', async () => {
    // No luck is taken out of a share, so this needs (1.96 x 0.5 / 1%)^2 fights, which is about 9,600.
    const toss = { skills: { jab: { form: 'strike', time: '10s', damage: { physical: [0, 100] } } } };
    const pack = packOf(toss, { monsters: { straw: { archetype: 'dummy', stats: { life: 50 } } } });
    const { iterations } = await simulate(pack, { precision: '1%', metric: 'winRate', provenance: false });
    expect(iterations).toBeOneOf([9750, 10_000]);
  });

  it('foresees that the margin for an unseen fight fades faster than the rest', async () => {
    // Only the margin is left, so this needs 1.96 x (the mean / 2) / 0.02% of the mean, or 4,900 fights.
    const jab = { ...NOISY.skills.jab, damage: { physical: [45, 55] }, critChance: '0%' };
    const { iterations } = await simulate(packOf({ skills: { jab } }), {
      precision: '0.02%',
      provenance: false,
    });
    expect(iterations).toBe(5000);
  });

  it('says so when the limit comes first', () => {
    const request = requestOf('simulation', { ...MONK, precision: '0.0001%', provenance: false });
    const input = { kind: 'simulation', request, packs: { content: packOf(NOISY) } };
    let step = stepStudy({ ...input, state: null, rangeTallies: [] });
    // Ten million fights would take too long here, so the stored limit is lowered.
    step.state = step.state.replace('"limit":10000000', '"limit":1500');
    for (let waves = 0; waves < 2; waves++) {
      step = stepStudy({
        ...input,
        state: step.state,
        rangeTallies: cutJobs(step.ranges, { threads: 1, jobSeconds: 1 }).flatMap(runJob),
      });
    }
    expect([step.result.iterations, codesOf(step.result)]).toEqual([1500, ['precision-not-reached']]);
  });
});

describe('limits', () => {
  it('refuse a request of too many events before fighting it', async () => {
    const refusal = await refusalOf(
      simulate(packOf(yard({ duration: '120min' })), { iterations: 10_000_000 }),
    );
    expect(refusal).toMatchObject({ code: 'limit-exceeded', path: 'iterations' });
  });

  it('fail a simulation whose fight runs over its budget, naming the iteration', async () => {
    const waves = [{ monsters: [{ monster: 'straw', at: [1, 0], count: 200 }] }];
    const pack = packOf(jab({ form: 'sweep', time: '10ms' }), yard({ duration: '120min', waves }));
    const refusal = await refusalOf(simulate(pack, { iterations: 1 }));
    expect(refusal).toMatchObject({ code: 'limit-exceeded', message: expect.stringMatching(/iteration 0/i) });
  });
});

describe('a replay', () => {
  it("gives each sample's DPS exactly", async () => {
    const content = packOf(NOISY);
    const { dps, samples } = await simulate(content, { iterations: 900, seed: 5 });
    const at = (iteration) =>
      replaySchema.parse(
        replay(parseRequest(replayRequestSchema, { ...MONK, seed: 5, iteration }), { content }),
      );
    expect([at(samples.min).dps, at(samples.max).dps]).toEqual([dps.min, dps.max]);
    expect(at(samples.median).dps / dps.percentiles.p50).toBeCloseTo(1, 2);
    expect(at(0).actors).toEqual(['monk', 'straw']);
    expect(at(0).events.filter(({ kind }) => kind === 'hit')).toHaveLength(20);
  });

  it('keeps the start and the end of a fight that is too long to hold', () => {
    const { scenario, members } = linkMatchup(new PackSet({ content: packOf() }).catalog({}), 'monk', 'yard');
    const whole = recordFight(scenario, members, 1, 0);
    const cut = recordFight(scenario, members, 1, 0, 10);
    expect(cut.events).toEqual([...whole.events.slice(0, 10), whole.events.at(-1)]);
    expect(cut).toMatchObject({ dps: 100, omittedEvents: whole.events.length - 11 });
  });
});

it("joins a timeline's last sliver to the slice before it", async () => {
  // The twelfth jab kills, 6 milliseconds into the seventh second.
  const pack = packOf({
    skills: { jab: { form: 'strike', time: '0.5005s', damage: { physical: 50 } } },
    monsters: { straw: { archetype: 'dummy', stats: { life: 600 } } },
  });
  const { timeline } = await simulate(pack, { iterations: 2 });
  expect(timeline.slice(-2)).toEqual([
    { from: 4, to: 5, dps: 100 },
    { from: 5, to: expect.closeTo(6.006, 9), dps: expect.closeTo(150 / 1.006, 9) },
  ]);
});

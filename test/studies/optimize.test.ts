import { describe, expect, it } from 'vitest';
import { searchSpace } from '../../scripts/bench/search-spaces';
import { MONK, more, NOISY, packOf, refusalOf, simulate, study } from './fixtures';

const modifiers = (...rows) => ({ modifiers: rows });
const optimize = (content, request = {}) =>
  study('optimize', { ...MONK, fights: 40_000, ...request }, { content });
const bestOf = async (layer, request) => (await optimize(packOf(layer), request)).best[0];

/** The lens and the fang each lose to their rival, and together deal 240%. */
const GEAR = {
  items: {
    band: { slot: 'ring', ...more('20%') },
    lens: {
      slot: 'head',
      ...modifiers({ stat: 'critChance', flat: '100%' }, { stat: 'damage', more: '-40%' }),
    },
    cap: { slot: 'head', ...more('10%') },
    fang: { slot: 'neck', ...modifiers({ stat: 'critMultiplier', flat: '250%' }) },
    charm: { slot: 'neck', ...more('10%') },
    mail: { slot: 'body', ...modifiers({ stat: 'armor', flat: 100 }) },
  },
  builds: { monk: { skills: [{ skill: 'jab' }], items: ['cap', 'charm', 'mail'] } },
};

describe('gear', () => {
  it('finds two pieces that are worthless apart, wears a ring twice, and keeps what does no harm', async () => {
    const content = packOf(GEAR);
    const { best, start, usage, seed, iterations } = await optimize(content, { vary: ['items'] });
    expect(start.metric.value).toBeCloseTo(121);
    expect(best[0].metric.value).toBeCloseTo(100 * 1.2 * 1.2 * 0.6 * 4);
    expect(best[0].build).toEqual({
      skills: [{ skill: 'jab' }],
      items: ['lens', 'fang', 'mail', 'band', 'band'],
      passives: [],
    });
    expect(best[0].vsStart.difference).toBeCloseTo(345.6 - 121);
    expect(best[0].changes.filter(({ kind }) => kind === 'removed').map(({ source }) => source)).toEqual([
      'item:cap',
      'item:charm',
    ]);
    expect(Object.fromEntries(usage.map(({ source, verdict }) => [source.slice(5), verdict]))).toEqual({
      band: 'mandatory',
      lens: 'mandatory',
      fang: 'mandatory',
      cap: 'dead',
      charm: 'dead',
      mail: 'dead',
    });
    // The runner-up is the other way to play, and not the winner less a ring.
    expect(best[1].metric.value).toBeCloseTo(144 * 1.21);
    for (const { build, metric } of best)
      expect((await simulate(content, { build, seed, iterations, provenance: false })).dps.mean).toBeCloseTo(
        metric.value,
      );
  });

  it('keeps what is locked, and leaves out what is excluded', async () => {
    const dpsWith = async (request) =>
      (await bestOf(GEAR, { vary: ['items'], top: 1, ...request })).metric.value;
    expect(await dpsWith({ exclude: ['band'] })).toBeCloseTo(240);
    expect(await dpsWith({ lock: ['slot:neck'] })).toBeCloseTo(144 * 1.21);
    expect(await dpsWith({ lock: ['item:lens'], exclude: ['item:fang'] })).toBeCloseTo(144 * 0.6 * 1.5 * 1.1);
  });

  it('calls two equal choices optional', async () => {
    const items = {
      red: { slot: 'head', ...more('30%') },
      blue: { slot: 'head', ...more('28%') },
      dun: { slot: 'head', ...more('5%') },
    };
    const { usage, nearBest } = await optimize(packOf({ items }), { vary: ['items'] });
    expect([nearBest, usage.map(({ share }) => share)]).toEqual([2, [0.5, 0.5, 0]]);
  });

  it('stays within the cap on `more` modifiers and the sockets that are unlocked, with the best that fit', async () => {
    const supports = Object.fromEntries([10, 20, 30, 40].map((size) => [`s${size}`, more(`${size}%`)]));
    const items = Object.fromEntries(
      [15, 25, 35].map((size) => [`i${size}`, { slot: `slot${size}`, ...more(`${size}%`) }]),
    );
    const builds = { monk: { skills: [{ skill: 'jab', level: 2 }] } };
    const { build } = await bestOf({ supports, items, builds }, { top: 1 });
    expect([build.skills[0].supports, build.items]).toEqual([
      ['s30', 's40'],
      ['i25', 'i35'],
    ]);
  });
});

it('takes a weak passive for what lies behind it, and none of another class', async () => {
  const passives = {
    small: more('20%'),
    gate: more('-10%'),
    crown: { after: ['gate'], ...more('100%') },
    foreign: { class: 'thief', ...more('900%') },
  };
  const layer = { passives, classes: { thief: {} } };
  expect((await bestOf(layer, { vary: ['passives'], points: 2 })).metric.value).toBeCloseTo(180);
  expect((await bestOf(layer, { vary: ['passives'] })).build.passives).toEqual(['small']);
});

describe('the list of skills', () => {
  const slam = { form: 'strike', time: '0.5s', cooldown: '5s', damage: { physical: 500 } };

  it('is put in a better order', async () => {
    const builds = { monk: { skills: [{ skill: 'jab' }, { skill: 'slam' }] } };
    const { metric, changes } = await bestOf({ skills: { slam }, builds }, { vary: ['rotation'] });
    expect([metric.value, changes]).toMatchObject([
      expect.closeTo((2 * 500 + 18 * 50) / 10),
      [{ kind: 'order' }],
    ]);
  });

  it('gets better numbers in its conditions', async () => {
    const layer = {
      statuses: {
        focus: {
          kind: 'modifier',
          duration: '20s',
          stacking: 'stack',
          maxStacks: 4,
          ...modifiers({ stat: 'damage', increased: '100%', require: ['spell'] }),
        },
      },
      skills: {
        jab: {
          form: 'strike',
          time: '0.5s',
          damage: { physical: 50 },
          applies: [{ status: 'focus', to: 'self' }],
        },
        burst: {
          form: 'strike',
          tags: ['spell'],
          time: '0.5s',
          damage: { physical: 100 },
          consumes: { status: 'focus', from: 'self' },
        },
      },
      builds: {
        monk: {
          skills: [
            { skill: 'burst', when: { stacksAtLeast: { status: 'focus', count: 1 } } },
            { skill: 'jab' },
          ],
        },
      },
    };
    // At best, four jabs and then a burst of 500, four times over.
    const { metric, changes } = await bestOf(layer, { vary: ['rotation'], top: 1 });
    expect([metric.value, changes]).toMatchObject([
      expect.closeTo(280),
      [{ kind: 'condition', source: 'skill:burst' }],
    ]);
  });

  it("gains a skill, but not a monster's", async () => {
    const layer = {
      skills: { slam, doom: { ...slam, damage: { physical: 9_000 } } },
      monsters: { ogre: { archetype: 'dummy', skills: [{ skill: 'doom' }] } },
    };
    const { build, metric } = await bestOf(layer, { vary: ['skills'] });
    expect([build.skills, metric.value]).toEqual([
      [{ skill: 'slam' }, { skill: 'jab' }],
      expect.closeTo(190),
    ]);
    expect((await bestOf(layer, { vary: ['skills'], maxSkills: 1 })).build.skills).toHaveLength(1);
  });
});

describe('against a monster that hits back', () => {
  // It bites for 150 a second, so 1,000 life lasts under seven of the ten seconds.
  const content = packOf({
    skills: { bite: { form: 'strike', time: '1s', damage: { chaos: 150 } } },
    monsters: { wolf: { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'bite' }] } },
    encounters: { den: { duration: '10s', waves: [{ monsters: [{ monster: 'wolf', at: [1, 0] }] }] } },
    items: {
      glass: { slot: 'body', ...more('30%') },
      plate: { slot: 'body', ...modifiers({ stat: 'life', flat: 1_000 }) },
    },
  });
  const itemsFor = async (request) =>
    (await optimize(content, { vary: ['items'], top: 1, ...request })).best[0].build.items;

  it('does not rank a build higher for dying', async () => {
    expect(await itemsFor({ encounter: 'den' })).toEqual(['plate']);
  });

  it('counts several encounters by their geometric mean, and meets a requirement first', async () => {
    // 130 and 130 x 70% lead 100 and 100.
    const encounter = ['yard', 'den'];
    expect(await itemsFor({ encounter })).toEqual(['glass']);
    expect(await itemsFor({ encounter, require: ['survival>=100%'] })).toEqual(['plate']);
  });

  it('says when no build meets a requirement', async () => {
    const { status, best } = await optimize(content, { require: ['dps>=500'] });
    expect([status, best[0].meetsRequirements, best[0].build.items]).toEqual(['unmet', false, ['glass']]);
  });
});

it.each([2, 10])(
  'finds the best of generated space %i, whose DPS is worked out apart from any fight',
  async (seed) => {
    const space = searchSpace(seed, { slots: 9, itemsInSlot: 8, passives: 20, points: 5 });
    const request = { build: 'bare', points: 5, top: 1, fights: 100_000 };
    const { best, timing } = await optimize(packOf(space.pack), request);
    const exact = space.dpsOf(best[0].build);
    expect(exact / Math.max(...Object.values(space.best))).toBeGreaterThan(0.99);
    expect(Math.abs(best[0].metric.value - exact)).toBeLessThan(2 * best[0].metric.ci95);
    expect(timing.fights).toBeLessThanOrEqual(request.fights);
  },
);

it('gives an answer on the fewest fights, and keeps to them', async () => {
  const { best, timing } = await optimize(packOf(NOISY, GEAR), { fights: 200 });
  expect(best[0].vsStart.share).toBeGreaterThan(0);
  expect(timing.fights).toBeLessThanOrEqual(200);
});

it.each([
  [{ lock: ['item:bnad'] }, /Did you mean "item:band"/],
  [{ lock: ['lens', 'cap'] }, /No legal build/],
  [{ lock: ['lens'], exclude: ['item:lens'] }, /both locked and excluded/],
  [{ exclude: ['cap'], vary: ['passives'] }, /items are not among what varies/],
  [{ points: 3, vary: ['items'] }, /passives are not among what varies/],
  [{ require: ['winRate>90'] }, /must be written as/],
  [{ require: ['winRate>=90'] }, /more than 100%/],
  [{ require: ['luck>=1'] }, /no metric called luck/],
  [{ encounter: 'yrad' }, /Did you mean "yard"/],
  [{ build: 'pair' }, /is a party/],
])('refuses %j before any fight', async (request, cause) => {
  const content = packOf(GEAR, { parties: { pair: { members: [{ build: 'monk' }] } } });
  expect((await refusalOf(optimize(content, request))).message).toMatch(cause);
});

describe('a suite that asserts on the best build', () => {
  const suiteOf = (assertion, ...layers) =>
    study(
      'suite',
      { suite: 'ceiling' },
      {
        content: packOf(
          GEAR,
          { suites: { ceiling: { assert: [{ metric: 'dps', ...assertion }] } } },
          ...layers,
        ),
      },
    );
  const optimize = { vary: ['items'], fights: 20_000 };

  it('fails with the build that broke the limit', async () => {
    const { verdict, checks, results } = await suiteOf({ optimize, atMost: 300 });
    expect([verdict, results.map(({ dps }) => dps)]).toEqual(['fail', [expect.closeTo(121)]]);
    expect(checks.at(-1)).toMatchObject({
      name: 'the best from monk in yard: dps at most 300',
      value: expect.closeTo(345.6),
      message: expect.stringContaining('add item:fang'),
      found: [{ from: 'monk', build: { items: expect.arrayContaining(['lens', 'fang']) } }],
    });
  });

  it('passes once that build is out of bounds, and fails on a search that is refused', async () => {
    expect((await suiteOf({ optimize: { ...optimize, exclude: ['fang'] }, atMost: 300 })).verdict).toBe(
      'pass',
    );
    const { checks } = await suiteOf({ optimize: { lock: ['nothing'] }, atMost: 300 });
    expect(checks.map(({ verdict }) => verdict)).toEqual(['pass', 'fail']);
    expect(checks[1].message).toMatch(/names nothing/);
  });
});

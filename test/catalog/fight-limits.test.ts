// The limits that show only once a build is put together or a fight is run. Those of a pack are in commands.test.ts.
import { expect, test } from 'vitest';
import { folderWith, launch } from '../cli/quintain';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const numbered = (count, entry) => Object.fromEntries(times(count, (index) => [`n${index}`, entry]));
const posts = (count, wave = {}) => ({ ...wave, monsters: [{ monster: 'post', at: [1, 0], count }] });
const yard = (duration, waves, windows = []) => ({ encounters: { yard: { duration, waves, windows } } });
const jab = (fields) => ({ skills: { jab: { form: 'burst', damage: { fire: 1 }, ...fields } } });
const hero = (fields) => ({ builds: { hero: { skills: [{ skill: 'jab' }], ...fields } } });
const knack = (fields) => ({ passives: { knack: fields }, ...hero({ passives: ['knack'] }) });

async function simulate(changes, iterations = 2) {
  const base = {
    ...jab({}),
    ...hero({}),
    ...yard('2s', [posts(1)]),
    monsters: { post: { archetype: 'dummy' } },
  };
  const folder = folderWith({ 'pack.json': { ...base, ...changes } });
  const build = changes.parties ? 'band' : 'hero';
  const { status, stdout } = await launch(
    ['simulate', '--json', '--no-provenance', '--threads', 1, '--content', folder].concat([
      '--build',
      build,
      '--encounter',
      'yard',
      '--iterations',
      iterations,
    ]),
    { env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=300' }, timeout: 60_000 },
  ).ended;
  return { status, json: status === null ? 'It was stopped.' : JSON.parse(stdout) };
}

test.each([
  ['events', /iteration 0.*20000000/, () => ({ ...jab({ time: '10ms' }), ...yard('60min', [posts(1000)]) })],
  [
    'events, through windows',
    /iteration 0.*20000000/,
    () =>
      yard(
        '120min',
        [posts(1)],
        times(5000, () => ({ kind: 'forcedMove', start: 0, duration: '1ms', every: '1ms' })),
      ),
  ],
  [
    'events at one instant',
    /iteration 0.*1000000 events at one instant/,
    () => ({
      ...knack({ behaviors: times(30, () => ({ kind: 'trigger', skill: 'jab', on: 'use' })) }),
      parties: { band: { members: times(40, () => ({ build: 'hero', at: [0, 0] })) } },
      ...yard('2s', [posts(1000)]),
    }),
  ],
  [
    'events at one instant, within a single landing',
    /iteration 0.*1000000 events at one instant/,
    () => ({
      ...jab({ hits: 100 }),
      ...knack({ behaviors: times(2000, () => ({ kind: 'gain', resource: 'mana', amount: 1 })) }),
      ...yard('2s', [posts(1000)]),
    }),
  ],
  [
    'events at one instant, in what rivals have yet to settle',
    /iteration 0.*1000000 events at one instant/,
    () => ({
      ...jab({ hits: 100 }),
      ...knack({
        behaviors: times(1000, () => ({ kind: 'gain', resource: 'mana', amount: -1, to: 'target' })),
      }),
      ...yard('2s', [{ monsters: [{ build: 'hero', at: [1, 0], count: 10 }] }]),
    }),
  ],
  [
    'objects, in triggers that wait',
    /iteration 0.*500000 objects/,
    () => ({
      balance: { minTriggerCooldown: 0 },
      ...jab({ hits: 100 }),
      ...knack({ behaviors: times(300, () => ({ kind: 'trigger', skill: 'jab', on: 'hit' })) }),
      ...yard('2s', [posts(1000)]),
    }),
  ],
  [
    'objects, in the reactions of a crowd',
    /500000 objects/,
    () => ({
      affixes: { busy: { behaviors: times(2000, () => ({ kind: 'gain', resource: 'mana', amount: 1 })) } },
      monsters: { post: { archetype: 'brute', stats: { life: 9 }, skills: [{ skill: 'jab' }] } },
      ...yard('2s', [posts(1000, { affixes: ['busy'] })]),
    }),
  ],
  [
    'living monsters, over several waves',
    /iteration 0.*1001 monsters/,
    () => yard('2s', [posts(1000), posts(1, { start: '1s' })]),
  ],
  [
    'sources',
    /1001 sources/,
    () => ({ passives: numbered(1001, {}), ...hero({ passives: times(1001, (index) => `n${index}`) }) }),
  ],
  [
    'sources, through one item',
    /100000 sources/,
    () => ({ items: { ring: { slot: 'ring' } }, ...hero({ items: times(100_000, () => 'ring') }) }),
  ],
  [
    'a fact',
    /`damage` to 2.00e\+15/,
    () => ({
      ...jab({ damage: { fire: 1e15 } }),
      ...knack({ modifiers: [{ stat: 'damage', more: '100%' }] }),
    }),
  ],
  [
    'the events of a request',
    /100,000,000,000/,
    () => ({ ...jab({ time: '10ms' }), ...yard('1min', [posts(10)]) }),
    10_000_000,
  ],
])('the limit on %s is enforced in little memory', async (_, message, changes, iterations?: number) => {
  const found = expect.objectContaining({ code: 'limit-exceeded', message: expect.stringMatching(message) });
  expect(await simulate(changes(), iterations)).toMatchObject({
    status: 2,
    json: { diagnostics: expect.arrayContaining([found]) },
  });
});

test('a cap that is passed by far is refused', async () => {
  const modifiers = times(100_000, () => ({ stat: 'damage', more: '0.01%' }));
  expect(await simulate(knack({ modifiers }))).toMatchObject({
    status: 2,
    json: { diagnostics: [{ code: 'cap-exceeded' }] },
  });
});

test.each([
  // 1,500% increased on 1 damage each second.
  [
    'a source of very many rows',
    () => knack({ modifiers: times(150_000, () => ({ stat: 'damage', increased: '0.01%' })) }),
    16,
  ],
  // Each takes 1,000s to arrive, so half of the 200,000 do.
  [
    'very many projectiles in the air',
    () => ({ ...jab({ form: 'projectile', time: '10ms', velocity: 0.001 }), ...yard('2000s', [posts(1)]) }),
    50,
  ],
])('%s is within the limits, and is fought', async (_, changes, dps) => {
  expect(await simulate(changes())).toMatchObject({
    status: 0,
    json: { dps: { mean: expect.closeTo(dps) } },
  });
});

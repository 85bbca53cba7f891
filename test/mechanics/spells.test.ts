import { loadCatalog, parsePack } from '@quintain/catalog';
import { Fight } from '@quintain/combat';
import { linkScenario, ScenarioCompiler } from '@quintain/compiler';
import { SPELLS } from '@quintain/mechanics';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { catalogOf } from '../catalog/packs';

const ONCE = { power: 100, mana: 0, time: '1s', cooldown: '1h', critChance: 0, range: 12, velocity: 10 };
const post = (x, y = 0) => ({ monster: 'post', at: [x, y] });
const brute = (x) => ({ monster: 'brute', at: [x, 0] });

/** The caster is actor 0 and casts at 1s. A brute lands 100 damage at 2s, 4s, and so on. */
function fightOf(spell, tuning, monsters, more: any = {}) {
  const { seconds = 10, supports = [], ally, blow = 'physical', before = [], post: stats = {} } = more;
  const read = Object.entries({ ...ONCE, ...tuning }).filter(
    ([field]) => !SPELLS.get(spell)!.fields[field]?.unread,
  );
  const pack = {
    spells: { [spell]: Object.fromEntries(read) },
    skills: {
      maul: { form: 'strike', time: '2s', damage: { [blow]: 100 } },
      jab: { form: 'strike', time: '1s', range: 12, damage: { physical: 10 } },
      bleed: { form: 'buff', time: '0.5s', cooldown: '1h', cost: { life: 400 } },
    },
    supports: {
      strong: { modifiers: [{ stat: 'damage', more: '50%', require: ['spell'] }] },
      wide: { behaviors: [{ kind: 'areaRadius', value: 2 }] },
    },
    builds: {
      caster: { skills: [...before, { skill: spell, supports }, ...(more.after ?? [])] },
      ally: { skills: ally ?? [] },
    },
    parties: { pair: { members: [{ build: 'caster' }, { build: 'ally', at: [-1, 0] }] } },
    monsters: {
      post: { archetype: 'dummy', stats },
      brute: { archetype: 'brute', stats: { life: 10_000 }, skills: [{ skill: 'maul' }] },
    },
    encounters: { test: { duration: `${seconds}s`, waves: [{ monsters }] } },
  };
  const catalog = loadCatalog(parsePack({ 'pack.json': JSON.stringify(pack) }));
  expect(catalog.diagnostics).toEqual([]);
  const { scenario } = linkScenario(catalog, { build: ally ? 'pair' : 'caster', encounter: 'test' });
  const events: any[] = [];
  const fight = new Fight(new ScenarioCompiler(scenario).facts, {
    totals: true,
    record: (event) => events.push(event),
  });
  fight.run(1, 0);
  const round = (value) => (typeof value === 'number' ? Number(value.toFixed(6)) : value);
  /** The named fields of each event of a kind, by one actor or by all. */
  const list = (kind, fields, actor?) =>
    events
      .filter((event) => event.kind === kind && (actor === undefined || event.actor === actor))
      .map((event) => fields.split(' ').map((field) => round(event[field])));
  return { list, fight, events, hits: list('hit', 'target amount', 0).map((hit) => hit.join(': ')) };
}

test('spark flies to its target and does nothing more', () => {
  const { list } = fightOf('spark', {}, [post(5), post(6)]);
  expect(list('hit', 'time target byType')).toEqual([[1.5, 1, { lightning: 100 }]]);
  expect(list('status', 'status')).toEqual([]);
});

test("a cast can launch bolts, which fly at the spell's velocity", () => {
  const spark: any = SPELLS.get('spark');
  onTestFinished(() => void (spark.cast = undefined));
  spark.cast = (services) => {
    services.launch(services.target, 1);
    services.launch(services.nearestUnhit(services.target), 0.5);
  };
  const { list } = fightOf('spark', {}, [post(5), post(8), post(9)]);
  expect(list('hit', 'time target amount')).toEqual([
    [1.5, 1, 100],
    [1.8, 2, 50],
  ]);
});

test('flame burns for a share of its hit', () => {
  const { list } = fightOf('flame', { burn: '30%', duration: '2.5s' }, [post(10)]);
  expect(list('hit', 'time byType')).toEqual([[2, { fire: 100 }]]);
  expect(list('tick', 'time amount').flat()).toEqual([3, 30, 4, 30, 4.5, 15]);
});

test('cinder_bomb explodes on its victim', () => {
  const { hits } = fightOf('cinder_bomb', { blast: '40%', radius: 2 }, [post(5), post(7), post(7.5)]);
  expect(hits).toEqual(['1: 100', '1: 40', '2: 40']);
});

test('falling_star is shared among those under it', () => {
  const crowd = [post(5), post(6), post(7), post(8), post(9)];
  expect(fightOf('falling_star', { radius: 3 }, crowd).hits).toEqual(['1: 25', '2: 25', '3: 25', '4: 25']);
  expect(fightOf('falling_star', { radius: 0 }, crowd).hits).toEqual(['1: 100']);
});

test('arc_lightning fades at each leap, until it has no leap or no enemy left', () => {
  const line = [post(12), post(2), post(9), post(5), post(17)];
  const arc = (leaps) => fightOf('arc_lightning', { leaps, fade: '20%', radius: 4 }, line).hits;
  expect(arc(2)).toEqual(['2: 100', '4: 80', '3: 64']);
  expect(arc(9)).toEqual(['2: 100', '4: 80', '3: 64', '1: 51.2']);
});

test('thunderpeal throws back and stuns', () => {
  const { list } = fightOf('thunderpeal', { push: 3, duration: '1.5s' }, [brute(1)], { seconds: 6 });
  expect(list('interrupted', 'time', 1)).toEqual([[1]]);
  // Free at 2.5s and 4 away, it walks 2 at 4 a second, and then swings for 2s.
  expect(list('hit', 'time', 1)).toEqual([[5]]);
});

test('rime_lance pierces a line and slows it', () => {
  const line = [post(2), post(4), post(4, 3), post(6), post(8)];
  expect(fightOf('rime_lance', { pierce: 2 }, line).hits).toEqual(['1: 100', '2: 100', '4: 100']);
  const { list } = fightOf('rime_lance', { slow: '20%', duration: '2s' }, [brute(1)], { seconds: 7 });
  // Only the second swing starts while it is slowed: 2s / 80%.
  expect(list('hit', 'time', 1).flat()).toEqual([2, 4.5, 6.5]);
});

test('black_ice shatters a full coat, and starts again', () => {
  const tuning = { cooldown: 0, stacks: 2, shatter: '300%', duration: '5s' };
  const { list } = fightOf('black_ice', tuning, [post(3)], { seconds: 7 });
  expect(list('hit', 'amount').flat()).toEqual([100, 100, 300, 100, 100, 300, 100]);
  const melted = fightOf('black_ice', { ...tuning, duration: '0.5s' }, [post(3)], { seconds: 3 });
  expect(melted.list('hit', 'amount').flat()).toEqual([100, 100, 100]);
});

test('undertow drags enemies toward the target, and never past it', () => {
  const { list, hits } = fightOf('undertow', { radius: 5, pull: 3 }, [
    post(4),
    post(4, 5),
    post(5),
    post(10),
  ]);
  expect(list('move', 'actor to').flat()).toEqual([2, [4, 2], 3, [4, 0]]);
  expect(hits).toEqual(['1: 100', '2: 100', '3: 100']);
});

test('tremor weakens toward its edge, measured before any push', () => {
  const ring = [post(4), post(5), post(4, 4), post(9)];
  for (const push of [0, 3]) {
    const { hits } = fightOf('tremor', { radius: 4, edge: '20%', push }, ring);
    expect(hits).toEqual(['2: 80', '3: 20', '1: 100']);
  }
});

test('granite_hide layers up against physical damage alone', () => {
  const tuning = { power: 30, time: '0.5s', cooldown: '0.6s', stacks: 2, duration: '1min' };
  const against = (blow) => fightOf('granite_hide', tuning, [brute(1)], { seconds: 2, blow });
  // Three casts have landed by 2s, but two layers are the most.
  expect(against('physical').list('hit', 'absorbed life')).toEqual([[60, 960]]);
  expect(against('fire').list('hit', 'absorbed life')).toEqual([[0, 900]]);
});

test('briar_coat answers melee hits while it lasts', () => {
  const { list } = fightOf('briar_coat', { power: 35, duration: '4s' }, [brute(1)]);
  expect(list('tick', 'time target amount').flat()).toEqual([2, 1, 35, 4, 1, 35]);
});

test('grave_mark makes later hits stronger while it lasts', () => {
  const more = { seconds: 4, after: [{ skill: 'jab' }] };
  const { list } = fightOf('grave_mark', { frailty: '30%', duration: '2.5s' }, [post(3)], more);
  expect(list('hit', 'amount').flat()).toEqual([100, 13, 13, 10]);
});

test('blood_tithe heals whoever is most hurt at each hit', () => {
  const more = { ally: [{ skill: 'bleed' }], before: [{ skill: 'bleed' }] };
  const { list } = fightOf('blood_tithe', { tithe: 25, radius: 2 }, [post(3), post(4), post(5)], more);
  expect(list('heal', 'target life').flat()).toEqual([0, 625, 1, 625, 0, 650]);
});

test('last_rites grows with the life that its victim has lost', () => {
  const more = { seconds: 3, post: { life: 1000 } };
  const { list } = fightOf('last_rites', { cooldown: 0, doom: '200%' }, [post(3)], more);
  // 0, 100 and 220 are lost before the three hits.
  expect(list('hit', 'amount').flat()).toEqual([100, 120, 144]);
});

test('sun_shield wards the whole party against any type', () => {
  const more = { seconds: 4, ally: [], blow: 'chaos' };
  const { list } = fightOf('sun_shield', { power: 150, duration: '9s' }, [brute(1)], more);
  expect(list('status', 'time actor stacks').slice(0, 2).flat()).toEqual([1, 0, 1, 1, 1, 1]);
  expect(list('hit', 'absorbed life').flat()).toEqual([100, 1000, 50, 950]);
});

test('morning_dew heals over time', () => {
  const more = { before: [{ skill: 'bleed' }] };
  const { list } = fightOf('morning_dew', { power: 40, duration: '2.5s' }, [post(3)], more);
  expect(list('heal', 'time life').flat()).toEqual([2.5, 640, 3.5, 680, 4, 700]);
});

test('reveille hastens an ally', () => {
  const more = { seconds: 4, ally: [{ skill: 'jab' }] };
  const { list } = fightOf('reveille', { haste: '25%', duration: '1.5s' }, [post(3)], more);
  expect(list('hit', 'time', 1).flat()).toEqual([1, 1.8, 2.6, 3.6]);
});

test('a spell with its own cast still takes supports and levels', () => {
  const tuning = { radius: 1, damagePerLevel: '10%' };
  const { hits } = fightOf('falling_star', tuning, [post(3), post(6)], { supports: ['strong', 'wide'] });
  // 100 x (1 + 19 x 10%) x 1.5, shared between two.
  expect(hits).toEqual(['1: 217.5', '2: 217.5']);
});

test('any spell, in any crowd, hits an enemy once with a part and leaves nothing for the next fight', () => {
  const place = fc.integer({ min: -4, max: 4 });
  const crowds = fc.array(fc.tuple(place, place), { minLength: 1, maxLength: 8 });
  const lives = fc.integer({ min: 1, max: 300 });
  const check = (spell, crowd, life, push) => {
    const monsters = crowd.map(([x, y]) => post(x, y));
    const { list, fight, events } = fightOf(spell, { push, critChance: '50%' }, monsters, { post: { life } });
    const hits = list('hit', 'part target').map(String);
    expect(new Set(hits).size).toBe(hits.length);
    for (const [amount] of list('hit', 'amount')) expect(amount).toBeGreaterThan(0);
    const first = events.splice(0);
    fight.run(1, 0);
    expect(events).toEqual(first);
  };
  const spells = fc.constantFrom(...SPELLS.keys());
  fc.assert(fc.property(spells, crowds, lives, fc.nat(3), check), { seed: 18, numRuns: 200 });
});

test('a common field that a spell does not read is warned of, unless it is 0', () => {
  const { diagnostics } = catalogOf(`spells:
    spark: { duration: 3s, velocity: 5 }
    reveille: { power: 0, damageByLevel: [100%], duration: 3s }`);
  expect(diagnostics).toMatchObject([
    { severity: 'warning', code: 'no-effect', path: 'spells.spark.duration' },
    { severity: 'warning', code: 'no-effect', path: 'spells.reveille.damageByLevel' },
  ]);
});

test.each([...SPELLS])('%s reads exactly the common fields that it says it does', (name, spell) => {
  const tuning = catalogOf('').entry('spells', name)!;
  const compiled = (changes) =>
    JSON.stringify([spell.skill({ ...tuning, ...changes }), spell.status?.({ ...tuning, ...changes })]);
  for (const field of [
    'power',
    'mana',
    'time',
    'cooldown',
    'velocity',
    'range',
    'push',
    'duration',
    'critChance',
  ]) {
    expect(compiled({ [field]: 1234 }) === compiled({}), field).toBe(spell.fields[field]!.unread === true);
  }
});

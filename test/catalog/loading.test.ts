import { loadCatalog, packVersion, parsePack, WrittenDocument, SECTION_NAMES } from '@quintain/catalog';
import { Refusal } from '@quintain/model';
import fc from 'fast-check';
import { DEFAULT_TIMING } from '@quintain/model';
import { describe, expect, test } from 'vitest';
import { brief, catalogOf, refusalOf, SAMPLE } from './packs';

const modifier = (text) => `imprints: { a: { modifiers: [${text}] } }`;
const suite = (text) => `suites: { a: { ${text} } }`;

describe('a sound pack', () => {
  const catalog = catalogOf(SAMPLE);

  test('has only the warning that it earns, at its place', () => {
    expect(catalog.diagnostics).toMatchObject([
      {
        severity: 'warning',
        code: 'unknown-field',
        path: 'skills.jab.sound',
        file: 'pack.yaml',
        line: 22,
        column: 5,
      },
    ]);
  });

  test('holds units, fills defaults, and keeps names out of entries', () => {
    expect(catalog.entry('skills', 'jab')).toEqual({
      form: 'strike',
      tags: ['spear'],
      attack: 'thrust',
      damage: { physical: [40, 60] },
      critChance: 0,
      weaponDamage: 0,
      effectiveness: 10_000,
      applies: [{ status: 'bleed', chance: 2500 }],
      push: 0,
      time: 500_000,
      cooldown: 0,
      damagePerLevel: 0,
      range: 2000,
      ...DEFAULT_TIMING,
      hits: 1,
      modifiers: [],
      behaviors: [],
    });
    expect(catalog.presentation('skills', 'jab').name).toBe('Quick Jab');
    expect(catalog.entry('skills', 'splash').impact).toMatchObject({ form: 'burst', radius: 1500 });
    expect(catalog.entry('monsters', 'eel').threat).toEqual({ hits: 10_000, ticks: 10_000, healing: 0 });
  });

  test('lays tuning over what code defines', () => {
    expect(catalog.balance).toMatchObject({
      critMultiplier: 17_500,
      caps: { moreMultipliers: 5, supportSlots: 9 },
    });
    expect(catalog.entry('attacks', 'thrust')).toEqual({
      damage: 11_000,
      accuracy: 10_000,
      speed: 10_000,
      stamina: 10_000,
    });
    expect(catalog.entry('attacks', 'kick').damage).toBe(10_000);
    expect(catalog.entry('spells', 'spark').power).toBe(42);
    expect(catalogOf('balance: { slots: { charm: 3 } }').balance.slots).toEqual({ ring: 2, charm: 3 });
  });

  test('reads a suite, with limits in the unit of their metric', () => {
    expect(catalog.suite('weekly')).toEqual({
      builds: ['ferryman', 'crew'],
      encounters: 'all',
      tolerance: 100,
      assert: [{ metric: 'winRate', atLeast: 0.9 }],
      maxIterations: 256_000,
      seed: 1,
    });
    const timed = catalogOf(suite('assert: [{ metric: TimeToKill.P95, between: [30, 1.5min] }]'));
    expect(timed.suite('a').assert).toEqual([{ metric: 'timeToKill.p95', between: [30, 90] }]);
  });

  test('locates a value, an inherited one, and the nearest parent of one that is not written', () => {
    expect(catalog.locate(['skills', 'jab', 'time'])).toEqual({ file: 'pack.yaml', line: 20, column: 11 });
    expect(catalog.locate(['builds', 'veteran', 'items', 0])).toEqual(
      catalog.locate(['builds', 'ferryman', 'items', 0]),
    );
    expect(catalog.locate(['skills', 'jab', 'cooldown'])).toEqual({ file: 'pack.yaml', line: 15, column: 3 });
  });
});

test.each([
  [modifier('{ stat: luck, more: 5% }'), 'invalid-value imprints.a.modifiers.0.stat'],
  [modifier('{ stat: damage }'), 'invalid-value imprints.a.modifiers.0'],
  [modifier('{ stat: damage, more: 5%, increased: 5% }'), 'invalid-value imprints.a.modifiers.0'],
  [modifier('{ stat: damage, flat: 5 }'), 'invalid-value imprints.a.modifiers.0.type'],
  [modifier('{ stat: resist, flat: 5% }'), 'invalid-value imprints.a.modifiers.0.type'],
  [modifier('{ stat: critChance, flat: 5 }'), 'missing-unit imprints.a.modifiers.0.flat'],
  [modifier('{ stat: life, flat: 5, require: [melee] }'), 'invalid-value imprints.a.modifiers.0.require'],
  [
    modifier('{ stat: damage, more: 5%, require: [area], exclude: [AREA] }'),
    'invalid-value imprints.a.modifiers.0.exclude',
  ],
  [
    modifier('{ stat: damage, more: 5%, require: [spear] }'),
    'invalid-value imprints.a.modifiers.0.require.0',
  ],
  [modifier('{ stat: speed, more: 5%, type: fire }'), 'unknown-field imprints.a.modifiers.0.type'],
  ['supports: { a: { modifiers: [{ stat: life, flat: 5 }] } }', 'invalid-value supports.a.modifiers.0.stat'],
  [
    'imprints: { a: { behaviors: [{ kind: gainAs, from: chaos, to: cold, value: 5% }] } }',
    'invalid-value imprints.a.behaviors.0.to',
  ],
  ['skills: { a: { time: 1s } }', 'invalid-value skills.a.form'],
  ['skills: { a: { form: strike, time: 1s, Time: 2s } }', 'invalid-value skills.a.time'],
  ['skills: { a: { form: strike, attack: poke } }', 'invalid-value skills.a.attack'],
  ['skills: { a: { form: strike, impact: { form: sweep } } }', 'invalid-value skills.a.impact.form'],
  [
    'skills: { a: { form: strike, damagePerLevel: 5%, damageByLevel: [100%] } }',
    'invalid-value skills.a.damageByLevel',
  ],
  ['skills: { a: 5 }', 'invalid-value skills.a'],
  ['monsters: { a: { archetype: archer } }', 'invalid-value monsters.a.stats.life'],
  ['builds: { a: { skills: [{ skill: spark, wait: true }] } }', 'invalid-value builds.a.skills.0.skill'],
  [
    'builds: { a: { skills: [{ skill: spark, supports: [s, s] }] } }\nsupports: { s: }',
    'invalid-value builds.a.skills.0.supports.1',
  ],
  ['builds: { a: { items: [valueOf] } }', 'unknown-reference builds.a.items.0'],
  ['builds: { a: { startsWith: [spell:spark] } }', 'unknown-reference builds.a.startsWith.0'],
  ['builds: { a: { extends: a } }', 'invalid-value builds.a.extends'],
  ['monsters: { a: { extends: b } }', 'unknown-reference monsters.a.extends'],
  ['parties: { a: { members: [] } }', 'invalid-value parties.a.members'],
  [suite('schedule: { cron: "61 3 * * *" }'), 'invalid-value suites.a.schedule.cron'],
  [suite('schedule: { cron: "0 3" }'), 'invalid-value suites.a.schedule.cron'],
  [suite('schedule: { cron: "0 3 31 2 *" }'), 'invalid-value suites.a.schedule.cron'],
  [
    suite('schedule: { cron: "0 3 * * *", timezone: Europe/Atlantis }'),
    'invalid-value suites.a.schedule.timezone',
  ],
  [suite('assert: [{ metric: dps.p42, atLeast: 1 }]'), 'invalid-value suites.a.assert.0.metric'],
  [suite('assert: [{ metric: dps }]'), 'invalid-value suites.a.assert.0'],
  [suite('assert: [{ metric: dps, between: [9, 1] }]'), 'invalid-value suites.a.assert.0.between'],
  [suite('assert: [{ metric: winRate, atLeast: 90 }]'), 'invalid-value suites.a.assert.0.atLeast'],
])('drops the entry in %s', (text, error) => {
  const catalog = catalogOf(text);
  const section = /^\w+/.exec(text)[0];
  expect(brief(catalog.diagnostics.filter(({ severity }) => severity === 'error'))).toEqual([error]);
  expect(catalog.ids(section)).toEqual([]);
  expect(catalog.defines(section, 'a')).toBe(true);
});

test.each([
  ['sounds: {}', 'unknown-field sounds', 'not a known section'],
  ['balance: { maxRest: 5% }', 'unknown-field balance.maxRest', 'Did you mean "maxResist"?'],
  ['skills: { a: { form: strike, radius: 2 } }', 'unknown-field skills.a.radius', 'the form strike'],
  ['spells: { sparc: { power: 1 } }', 'unknown-class spells.sparc', 'Did you mean "spark"?'],
  ['attacks: { kick: { type: piercing } }', 'identity-overridden attacks.kick.type', 'bashing'],
  ['spells: { flame: { symbols: 7 } }', 'identity-overridden spells.flame.symbols', '["fire"]'],
])('warns of %s', (text, warning, words) => {
  const { diagnostics } = catalogOf(text);
  expect(brief(diagnostics)).toEqual([warning]);
  expect(diagnostics[0]).toMatchObject({ severity: 'warning', message: expect.stringContaining(words) });
});

describe('a dropped entry', () => {
  const catalog = catalogOf(SAMPLE.replace('more: -20%', 'more: -20'));

  test('takes along what needs it, and nothing else', () => {
    expect(catalog.ids('skills')).toEqual(['jab']);
    expect(catalog.ids('builds')).toEqual([]);
    expect(catalog.ids('parties')).toEqual([]);
    expect(catalog.ids('encounters')).toEqual(['ford']);
    expect(catalog.ids('suites')).toEqual(['weekly']);
  });

  test('is explained from its first cause', () => {
    expect(brief(catalog.diagnosticsOf('parties', 'crew'))).toContain(
      'missing-unit statuses.soaked.modifiers.0.more',
    );
  });

  test('differs from one that was never defined', () => {
    expect(catalog.diagnosticsOf('builds', 'crow')).toMatchObject([
      { code: 'unknown-reference', message: 'There is no build "crow". Did you mean "crew"?' },
    ]);
  });

  test('may be a verb, which its skills need', () => {
    expect(catalogOf(SAMPLE.replace('damage: 110%', 'damage: much')).ids('skills')).toEqual(['splash']);
  });

  test('is never a knob, which keeps its default and its error', () => {
    const faulty = catalogOf('balance: { maxResist: high, caps: { supportSlots: 10, moreMultipliers: 6 } }');
    expect(faulty.balance).toMatchObject({ maxResist: 7500, caps: { moreMultipliers: 6 } });
    expect(brief(faulty.diagnosticsOf('balance', 'maxResist'))).toEqual(['invalid-value balance.maxResist']);
    expect(brief(faulty.diagnosticsOf('balance', 'caps'))).toEqual([
      'limit-exceeded balance.caps.supportSlots',
    ]);
    expect(faulty.diagnosticsOf('balance', 'stepTime')).toEqual([]);
  });
});

describe('extends', () => {
  test('merges maps in any letter case, replaces lists, and tells an inherited warning once', () => {
    const catalog = catalogOf(`builds:
      c: { extends: b, skills: [] }
      b: { extends: a, STATS: { resist: { Cold: 2% } } }
      a: { name: A, mood: calm, stats: { life: 5, resist: { fire: 1%, cold: 9% } }, skills: [{ skill: spark }] }`);
    expect(catalog.entry('builds', 'c')).toMatchObject({
      stats: { life: 5, resist: { fire: 100, cold: 200 } },
      skills: [],
    });
    expect(catalog.entry('builds', 'b').skills).toHaveLength(1);
    expect(catalog.ids('builds')).toEqual(['c', 'b', 'a']);
    expect(catalog.presentation('builds', 'c').name).toBeUndefined();
    expect(catalog.diagnostics).toHaveLength(1);
    expect(catalog.diagnosticsOf('builds', 'c')).toMatchObject([{ code: 'unknown-field', line: 4 }]);
  });

  test('drops a cycle and what hangs from it', () => {
    expect(
      brief(catalogOf('builds: { c: { extends: a }, a: { extends: b }, b: { extends: a } }').diagnostics),
    ).toEqual([
      'unknown-reference builds.c.extends',
      'invalid-value builds.a.extends',
      'invalid-value builds.b.extends',
    ]);
  });

  test("tells an heir's own faults beside its parent's, but no echoes", () => {
    const text =
      'monsters: { a: { archetype: dummy, iq: 1 }, b: { extends: a, aggro: far }, c: { extends: d } }';
    expect(brief(catalogOf(text).diagnostics)).toEqual([
      'missing-unit monsters.a.iq',
      'invalid-value monsters.b.aggro',
      'unknown-reference monsters.b.extends',
      'unknown-reference monsters.c.extends',
    ]);
  });

  test('follows a line of any length', () => {
    const line = Array.from(
      { length: 20_000 },
      (_, index) => `  b${index}: { extends: b${index + 1} }\n`,
    ).join('');
    expect(catalogOf(`builds:\n${line}  b20000: { stats: { life: 7 } }`).entry('builds', 'b0').stats).toEqual(
      { life: 7 },
    );
  });
});

test('the word for a field that is left out may be written', () => {
  const catalog = catalogOf(`
    statuses: { a: { kind: ward, amount: 1, duration: 1s, type: ALL } }
    skills: { a: { form: projectile, velocity: instant, consumes: { status: a, count: all } } }`);
  expect(catalog.diagnostics).toEqual([]);
  expect(catalog.entry('skills', 'a').consumes).toEqual({ status: 'a', from: 'self' });
  expect(catalog.entry('skills', 'a')).not.toHaveProperty('velocity');
});

test("a pack's skill shadows a spell", () => {
  const text = 'spells: { spark: { power: lots } }\nbuilds: { a: { skills: [{ skill: spark }] } }\n';
  expect(catalogOf(text).ids('builds')).toEqual([]);
  expect(catalogOf(`${text}skills: { spark: { form: strike } }`).ids('builds')).toEqual(['a']);
});

test.each(['007', '1.10', '1e3', '__proto__', 'constructor', 'true', 'a.b', 'Æsir', '剣'])(
  '%s is an id like any other',
  (id) => {
    const catalog = catalogOf(`imprints: { ${id}: {} }\nbuilds: { a: { imprints: [${id}] } }`);
    expect(catalog.ids('imprints')).toEqual([id]);
    expect(catalog.entry('builds', 'a').imprints).toEqual([id]);
  },
);

test.each([
  ['a byte-order mark and CRLF', { 'a.yaml': '\uFEFFclasses:\r\n  a:\r\n    stats: { life: 5 }\r\n' }],
  ['JSON with tabs', { 'a.json': '{\n\t"$schema": "x",\n\t"classes": {"a": {"stats": {"life": 5.0}}}\n}' }],
  ['several documents', { 'a.yaml': '---\nitems:\n---\n---\nclasses: { a: { stats: { life: 5 } } }\n...\n' }],
  [
    'empty files and sections',
    {
      'a.yaml': '',
      'b.yaml': '# none\n',
      'c.yml': 'tags:\nitems: []\nCLASSES: { a: { stats: { life: 5 } } }',
    },
  ],
  ['an alias', { 'a.yaml': 'classes: { b: &b { stats: { life: 5 } }, a: *b }' }],
  [
    'merge keys',
    {
      'a.yaml':
        'classes:\n  b: &b { stats: { life: 5 } }\n  c: &c { stats: { life: 6 } }\n  a: { <<: [*b, *c] }',
    },
  ],
  ['a bracket closed under its key', { 'a.yaml': 'classes: {\n  a: { stats: { life: 5 } },\n}\n' }],
])('reads %s', (_, files) => {
  const catalog = catalogOf(files);
  expect(catalog.diagnostics).toEqual([]);
  expect(catalog.entry('classes', 'a').stats).toEqual({ life: 5 });
});

test.each([
  [{ 'a.yaml': 'skills:\n  a: { form: strike\nitems: {}' }, 'syntax', 'a.yaml', 3],
  [{ 'a.json': '{ "tags": [],\n  // for spring\n  "skills": {} }' }, 'syntax', 'a.json', 2],
  [{ 'a.yaml': '- 1' }, 'syntax', 'a.yaml', 1],
  [{ 'a.yaml': '\nskills: *nowhere' }, 'syntax', 'a.yaml', 2],
  [{ 'a.yaml': 'skills: &a { b: *a }' }, 'syntax', 'a.yaml', 1],
  [{ 'a.yaml': 'skills:\n  a:\n    time: 1s\n    time: 2s' }, 'syntax', 'a.yaml', 4],
  [{ 'a.yaml': 'spells: [spark]' }, 'invalid-value', 'a.yaml', 1],
  [{ 'a.yaml': 'imprints:\n  a: {}\n  a: {}' }, 'duplicate-id', 'a.yaml', 3],
  [{ 'a.yaml': 'spells:\n  spark: {}\n  Spark: {}' }, 'duplicate-id', 'a.yaml', 3],
  [{ 'a.yaml': 'builds: { a: {} }', 'b.yaml': 'parties: { a: {} }' }, 'duplicate-id', 'b.yaml', 1],
])('refuses %j', (files, code, file, line) => {
  expect(refusalOf(() => parsePack(files))).toMatchObject([{ code, file, line }]);
});

test('an id defined twice names both places, beside the faults of other files', () => {
  const files = { 'b/c.yaml': '\nitems: { a: {} }', 'a.yaml': 'items: { a: {} }', 'z.json': '{' };
  expect(refusalOf(() => parsePack(files))).toMatchObject([
    { message: '"a" is defined twice: at a.yaml:1 and at b/c.yaml:2.' },
    { code: 'syntax', file: 'z.json' },
  ]);
});

test("a version follows the text, but not the order of files or a lone file's name", () => {
  expect(packVersion({ a: '1', b: '2' })).toBe(packVersion({ b: '2', a: '1' }));
  expect(packVersion({ a: '1' })).toBe(packVersion({ b: '1' }));
  expect(packVersion({ a: '1', b: '2' })).not.toBe(packVersion({ a: '12', b: '' }));
});

describe('loading throws nothing but a refusal, and drops whatever has an error', () => {
  function loads(text) {
    let pack;
    try {
      pack = parsePack({ 'pack.yaml': text });
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
      return;
    }
    const catalog = loadCatalog(pack);
    for (const section of SECTION_NAMES.filter((name) => !['balance', 'tags', 'suites'].includes(name))) {
      for (const id of catalog.definedIds(section)) {
        const faulty = catalog.diagnosticsOf(section, id).some(({ severity }) => severity === 'error');
        expect(catalog.entry(section, id) === undefined).toBe(faulty);
      }
    }
  }

  test('with damaged text', () => {
    const piece = fc.constantFrom(
      '',
      '\n',
      ' ',
      ':',
      '- ',
      '[',
      '}',
      '*a',
      '&a ',
      '<<: ',
      '? ',
      '|',
      '"',
      '!x ',
      '#',
      '---',
      '\0',
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(12), piece), { maxLength: 3 }), (cuts) =>
        loads(
          cuts.reduce((text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length), SAMPLE),
        ),
      ),
      { seed: 1, numRuns: 500 },
    );
  });

  test('with any value in any place', () => {
    const placesIn = (value) =>
      Object.keys(value).flatMap((key) => [
        [value, key],
        ...(typeof value[key] === 'object' ? placesIn(value[key]) : []),
      ]);
    fc.assert(
      fc.property(fc.nat(), fc.jsonValue({ maxDepth: 2 }), (index, value) => {
        const pack = new WrittenDocument(SAMPLE, 'pack.yaml').written;
        const places = placesIn(pack);
        const [owner, key] = places[index % places.length];
        owner[key] = value;
        loads(JSON.stringify(pack));
      }),
      { seed: 1, numRuns: 700 },
    );
  });
});

import { editPack, loadCatalog, parsePack, WrittenDocument } from '@quintain/catalog';
import fc from 'fast-check';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../catalog/packs';

const edited = (text, edits, name = 'pack.yaml') => editPack(parsePack({ [name]: text }), edits)[name];
const set = (text, path, value?, name?) => edited(text, [{ path, value }], name);
const lines = (...all) => `${all.flat().join('\n')}\n`;

describe('a comment travels with its item', () => {
  const block = (ids) =>
    lines(
      'builds:',
      '  b:',
      '    items:',
      ...ids.map((id) => [`      # why ${id}`, `      - ${id} # is ${id}`]),
    );
  const flow = (ids) =>
    lines(
      'builds:',
      '  b:',
      '    items: [',
      ids.map((id) => `      ${id}, # is ${id}`),
      '    ]',
    );

  test.each([['bd'], ['cabd'], ['dcba'], ['a'], ['bcda']])('from abcd to %s', (ids) => {
    for (const write of [block, flow])
      expect(set(write(Array.from('abcd')), 'builds.b.items', Array.from(ids))).toBe(write(Array.from(ids)));
  });

  test('when the item is moved and tuned at once', () => {
    const [jab, kick] = [
      ['    - skill: jab # opener', '      level: 3 # low on purpose'],
      ['    # Filler', '    - { skill: kick }'],
    ];
    const pack = (...items) => lines('builds:', '  b:', '    skills:', ...items);
    expect(set(pack(jab, kick), 'builds.b.skills', [{ skill: 'kick' }, { skill: 'jab', level: 4 }])).toBe(
      pack(kick, jab).replace('level: 3', 'level: 4'),
    );
  });

  test('when one of two twins is deleted', () => {
    const text = lines('builds:', '  b:', '    items:', '      - ring # left', '      - ring # right');
    expect(set(text, 'builds.b.items.0')).toBe(text.replace('      - ring # left\n', ''));
  });

  test('and a deleted entry takes its own, but not a heading', () => {
    const text = lines(
      'items:',
      '  a: {}',
      '',
      '  # Rings',
      '',
      '  # Too strong',
      '  b:',
      '    slot: x',
      '    # slot: y',
      '  c: {}',
    );
    expect(set(text, 'items.b')).toBe(lines('items:', '  a: {}', '', '  # Rings', '', '  c: {}'));
  });
});

test.each([
  [
    'a merged value is cleared',
    [
      '  a: &a { form: strike, cooldown: 2s }',
      '  b: # heavy',
      '    # as a jab',
      '    <<: *a # but heavier',
      '    # raised',
      '    critChance: 5% # twice',
    ],
    ['skills.b.cooldown', undefined],
    ['<<: *a', 'form: strike'],
  ],
  [
    'block text becomes one line',
    ['  b:', '    description: >- # tooltip', '      Quick.', '    # after', '    form: strike'],
    ['skills.b.description', 'Slow.'],
    ['>- # tooltip\n      Quick.', 'Slow. # tooltip'],
  ],
  [
    'block text gets other lines',
    ['  b:', '    description: | # tooltip', '      Quick.'],
    ['skills.b.description', 'Slow.\n\nHeavy.\n'],
    ['Quick.', 'Slow.\n\n      Heavy.'],
  ],
  [
    'a field follows text that keeps its blank lines',
    ['  b:', '    description: |+', '      Quick.', '', '  c: {}'],
    ['skills.b.cooldown', '2s'],
    ['  c:', '    cooldown: 2s\n  c:'],
  ],
  [
    'a map with a heading is emptied',
    ['  b:', '    damage:', '      # By type', '', '      fire: 5'],
    ['skills.b.damage.fire', undefined],
    ['\n      # By type\n\n      fire: 5', ' {}\n    # By type'],
  ],
  [
    'every field is replaced',
    ['  b: # heavy', '    damage: # by type', '      fire: 5'],
    ['skills.b.damage', { cold: 1 }],
    ['fire: 5', 'cold: 1'],
  ],
  [
    'the last item goes',
    ['  b:', '    tags: # few', '      - melee'],
    ['skills.b.tags.0', undefined],
    ['# few\n      - melee', '[] # few'],
  ],
])('comments and blocks stay when %s', (_, skills, [path, value], [from, to]) => {
  const text = lines('skills:', skills);
  expect(set(text, path, value)).toBe(text.replace(from, to));
});

describe('a number stays a number, and text stays text', () => {
  const notes = `{ scale: 1.50, tint: 0xFF00AA, big: 12345678901234567890, code: '1.50', lit: "yes", day: 2024-01-01 }`;
  const written = (text, name = 'pack.yaml'): any => new WrittenDocument(text, name).written;

  test('in a copy, even where another entry spells it otherwise', () => {
    const text = lines(
      'items:',
      '  other: { slot: y, notes: { scale: "1.50" } }',
      `  a: { slot: x, notes: ${notes} }`,
    );
    const saved: any = load(set(text, 'items.copy', written(text).items.a));
    expect(saved.items.copy).toEqual(saved.items.a);
    expect(saved.items.copy.notes).toMatchObject({ scale: 1.5, tint: 0xff00aa, code: '1.50' });
  });

  test('in a list that an heir takes over', () => {
    const text = lines('builds:', `  a: { skills: [{ skill: x, notes: ${notes} }] }`, '  b: { extends: a }');
    expect(set(text, 'builds.b.skills', written(text).builds.a.skills).split(notes)).toHaveLength(3);
  });

  test('in JSON', () => {
    const text = '{"builds": {"a": {"skills": [{"skill": "x", "w": 10.0}, {"skill": "y", "v": "10.0"}]}}}';
    const { a } = written(text, 'a.json').builds;
    const saved = edited(
      text,
      [
        { path: 'builds.b', value: a },
        { path: 'builds.a.skills', value: a.skills.toReversed() },
      ],
      'a.json',
    );
    const skills = JSON.parse(text).builds.a.skills;
    expect(JSON.parse(saved).builds).toEqual({ a: { skills: skills.toReversed() }, b: { skills } });
  });
});

test('tags can be put in another order', () => {
  expect(set('tags: [a, b, c]\n', 'tags', ['c', 'a', 'b'])).toBe('tags: [c, a, b]\n');
  const files = { 'a.yaml': 'tags: [a, b]', 'b.yaml': 'tags: [c]' };
  expect(editPack(parsePack(files), [{ path: 'tags', value: ['a', 'c', 'b'] }])).toEqual({
    'a.yaml': 'tags: [a]',
    'b.yaml': 'tags: [c, b]',
  });
});

describe('renaming', () => {
  const text = lines(
    'skills:',
    '  # The opener',
    '  jab: { form: strike, name: jab } # quick',
    '  kick: { form: strike }',
    'builds:',
    '  a: { skills: &list [{ skill: jab }, { skill: flame }] }',
    '  b: { skills: *list }',
    '  c: { extends: a }',
  );

  test('changes the id in place, and each reference to it', () => {
    expect(edited(text, [{ path: 'skills.jab', rename: 'poke' }])).toBe(
      text.replace('jab:', 'poke:').replace('skill: jab', 'skill: poke'),
    );
    expect(
      edited(text, [
        { path: 'builds.a', rename: 'z' },
        { path: 'builds.z.name', value: 'Z' },
      ]),
    ).toBe(text.replace('  a:', '  z:').replace('extends: a', 'extends: z').replace('}] }', '}], name: Z }'));
  });

  test.each([
    ['skills.jab', 'kick', 'is taken'],
    ['skills.jab', 'flame', 'already stands for spells.flame'],
    ['spells.flame', 'blaze', 'cannot rename'],
    ['skills.jab.form', 'x', 'Only an entry'],
  ])('refuses %s as %s', (path, rename, reason) => {
    expect(refusalOf(() => edited(text, [{ path, rename }]))[0].message).toContain(reason);
  });
});

test('a long text that is aliased past the limit is refused', () => {
  const aliases = Array.from({ length: 3_000 }, (_, number) => `  i${number}: { description: *long }`);
  const text = lines('items:', `  first: { description: &long ${'x'.repeat(200_000)} }`, aliases);
  expect(refusalOf(() => parsePack({ 'pack.yaml': text }))).toMatchObject([
    { code: 'limit-exceeded', line: 161 },
  ]);
});

test('and so is one that is inherited past it', () => {
  const heirs = Array.from({ length: 3_000 }, (_, number) => `  b${number}: { extends: first }`);
  const text = lines('builds:', `  first: { description: ${'x'.repeat(200_000)} }`, heirs);
  expect(refusalOf(() => loadCatalog(parsePack({ 'pack.yaml': text })))).toMatchObject([
    { code: 'limit-exceeded' },
  ]);
});

test('whatever fields are set and deleted, the others keep their text and comments', () => {
  const VALUES = [
    [' 1.50 #C'],
    [' #C'],
    [' "a # b" #C'],
    [' | #C', '  one', '  # two'],
    [' >- #C', '    one', '', '    two'],
    [' |+ #C', '  one', ''],
    [' #C', '  plain', '  text'],
    [' !!str 5 #C'],
    [' *shared #C'],
    [' [1, [2]] #C'],
    [' { a: 1,', '  b: 2 } #C'],
    [' #C', '- 1', '- - 2', '  - 3'],
    [' &unused #C', '  a:', '    b: |+', '      deep', ''],
    [' #C', '  <<: *shared', '  own: 1'],
  ];
  const fresh = fc.constantFrom(
    undefined,
    7,
    'two\nlines\n',
    '',
    [],
    [2, 1],
    { p: 2 },
    { a: { b: 'x', c: 1 } },
    { own: 1 },
    'x'.repeat(200),
  );
  const field = fc.record({
    value: fc.constantFrom(...VALUES),
    gap: fc.constantFrom([], [], [''], ['', '# heading', '']),
    change: fc.option(fc.record({ to: fresh }), { freq: 2 }),
  });
  fc.assert(
    fc.property(
      fc.array(field, { minLength: 1, maxLength: 5 }),
      fc.boolean(),
      fc.boolean(),
      (fields, adds, windows) => {
        const texts = fields.map(({ value: [first, ...rest] }, index) =>
          [`# above ${index}`, `f${index}:${first}`, ...rest].map(
            (line) => line && `    ${line.replace('#C', `# beside ${index}`)}`,
          ),
        );
        const body = fields.flatMap(({ gap }, index) => [...gap, ...texts[index]]);
        const unix = lines('imprints:', '  z: { notes: &shared { p: 1 } }', '  a:', '    name: a', body);
        const text = windows ? unix.replaceAll('\n', '\r\n') : unix;
        const wanted = (new WrittenDocument(text, 'a.yaml').written as any).imprints.a;
        for (const [index, { change }] of fields.entries()) if (change) wanted[`f${index}`] = change.to;
        if (adds) wanted.added = 1;

        const saved = set(text, 'imprints.a', wanted);
        expect((new WrittenDocument(saved, 'a.yaml').written as any).imprints.a).toEqual(wanted);
        expect(saved.split('# heading').length).toBe(text.split('# heading').length);
        for (const [index, { change }] of fields.entries()) {
          const stays = !change || change.to !== undefined;
          expect(
            new RegExp(`# above ${index}\\s+f${index}:[^#]*(# b" )?# beside ${index}`).test(saved),
            saved,
          ).toBe(stays);
          expect(saved.includes(`# above ${index}`)).toBe(stays);
          if (!change) expect(saved.replaceAll('\r', '')).toContain(texts[index].join('\n').trimEnd());
        }
      },
    ),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 1000) },
  );
});

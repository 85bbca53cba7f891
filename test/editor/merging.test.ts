import { editPack, mergePacks, parsePack } from '@quintain/catalog';
import fc from 'fast-check';
import { dump, load } from 'js-yaml';
import { expect, test } from 'vitest';

const filesOf = (pack) => (typeof pack === 'string' ? { 'pack.yaml': pack } : pack);
const merge = (base, mine, theirs, options?) =>
  mergePacks(
    { base: parsePack(filesOf(base)), mine: parsePack(filesOf(mine)), theirs: parsePack(filesOf(theirs)) },
    options,
  );
const build = (fields) => dump({ builds: { b: fields } });
const mergedBuild = (base, mine, theirs, options?) => {
  const { files, conflicts } = merge(build(base), build(mine), build(theirs), options);
  return { merged: (load(files['pack.yaml']) as any).builds.b, conflicts };
};

const PACK = `# The game
skills:
  # The opener
  jab:
    form: strike
    time: 1s # short
    scale: 1.50
builds:
  b:
    items:
      - axe # main hand
      - cap # cheap
      - ring # rare
# The end
`;

test.each([
  ['values of one entry', ['1s', '2s'], ['strike', 'burst']],
  ['a value and its comment', ['1s', '2s'], ['# short', '# was short']],
  ['the comments at either end', ['# The game', '# Our game'], ['# The end', '# More to come']],
  ['a spelling and a value', ['1.50', '"1.50"'], ['1s', '2s']],
  ['a deleted item and a comment', ['      - cap # cheap\n', ''], ['# rare', '# very rare']],
  [
    'a new entry with its comments',
    ['builds:', '  # New\n  kick:\n    tint: 0xFF # red\n    tags:\n      - a # one\nbuilds:'],
    ['1s', '2s'],
  ],
  ['a new section', ['# The end', '\n# Knobs\nbalance:\n  maxResist: 80%\n# The end'], ['1s', '2s']],
  ['a move and a comment', [/( +- axe.*\n)([^]*ring.*\n)/, '$2$1'], ['# main hand', '# off hand']],
  ['a rename and an edit', ['jab:', 'poke:'], ['1s', '2s']],
])('keeps both of %s', (_, [a, b]: any, [c, d]: any) => {
  const [one, other, both] = [PACK.replace(a, b), PACK.replace(c, d), PACK.replace(a, b).replace(c, d)];
  for (const layout of ['mine', 'theirs']) {
    expect(merge(PACK, one, other, { layout })).toEqual({ files: filesOf(both), conflicts: [] });
    expect(merge(PACK, other, one, { layout })).toEqual({ files: filesOf(both), conflicts: [] });
  }
});

test.each([
  ['abcd', 'xabcd', 'abcdy', 'xabcdy'],
  ['abcd', 'bcd', 'abd', 'bd'],
  ['abcd', 'bacd', 'abdc', 'badc'],
  ['abcd', 'dabc', 'abcdx', 'dabcx'],
  ['abcd', 'abcdx', 'abcdx', 'abcdx'],
  ['abcd', 'axcd', 'dabc', 'daxc'],
  ['aab', 'ab', 'aabb', 'abb'],
])('merges the items %s, as %s and %s, into %s', (...lists) => {
  const [base, mine, theirs, merged] = lists.map((ids) => ({ items: Array.from(ids) }));
  expect(mergedBuild(base, mine, theirs)).toEqual({ merged, conflicts: [] });
});

test('a comment between a key and its value is merged too', () => {
  const base = 'items:\n  a:\n    slot: x\n    description: # old\n      Plain\n      text\n';
  const { files } = merge(base, base.replace('slot: x', 'slot: y'), base.replace('old', 'new'));
  expect(files).toEqual(filesOf(base.replace('slot: x', 'slot: y').replace('old', 'new')));
});

test('an edit follows its item when the other side has moved it', () => {
  const [jab, kick, dash] = ['jab', 'kick', 'dash'].map((skill) => ({ skill, level: 1 }));
  const { merged } = mergedBuild(
    { skills: [jab, kick] },
    { skills: [{ ...jab, level: 9 }, kick] },
    { skills: [dash, kick, { ...jab, supports: ['x'] }] },
  );
  expect(merged.skills).toEqual([dash, kick, { skill: 'jab', level: 9, supports: ['x'] }]);
});

test('two heirs of one inherited list are merged from that list', () => {
  const base = 'builds:\n  a: { skills: [{ skill: jab }, { skill: kick }] }\n  b: { extends: a }\n';
  const tuned = (skill) =>
    editPack(parsePack(filesOf(base)), [{ path: `builds.b.skills.${skill}.level`, value: 5 }]);
  const { files, conflicts } = merge(base, tuned('jab'), tuned('kick'));
  expect(conflicts).toEqual([]);
  expect(files['pack.yaml']).toContain('skills: [{ skill: jab, level: 5 }, { skill: kick, level: 5 }]');
});

const jab = (level) => ({ skills: [{ skill: 'jab', level }] });

test.each([
  ['one value', jab(1), jab(2), jab(3), 'skills.jab.level'],
  ['an item that one deleted', jab(1), { skills: [] }, jab(3), 'skills.jab'],
  ['an item that one replaced', jab(1), { skills: [{ skill: 'kick', level: 1 }] }, jab(3), 'skills.jab'],
  ['an item that both replaced', { items: ['axe'] }, { items: ['bow'] }, { items: ['club'] }, 'items.axe'],
  ['a skill that both added', { skills: [] }, jab(2), jab(3), 'skills.jab'],
  [
    'orders that exclude each other',
    { items: Array.from('abc') },
    { items: Array.from('bac') },
    { items: Array.from('acb') },
    'items',
  ],
])('reports a conflict over %s, and keeps the side that is chosen', (_, base, mine, theirs, steps) => {
  const path = `builds.b.${steps}`;
  expect(mergedBuild(base, mine, theirs).conflicts).toMatchObject([{ path, kept: undefined }]);
  for (const [kept, merged] of Object.entries({ mine, theirs }))
    expect(mergedBuild(base, mine, theirs, { keep: { [path]: kept } })).toMatchObject({
      merged,
      conflicts: [{ path, kept }],
    });
});

test('two new entries with one id conflict, and two tunings of one spell do not', () => {
  const { files, conflicts } = merge(
    '',
    'items: { a: { slot: x } }\nspells: { flame: { power: 1 } }',
    'items: { a: { name: A } }\nspells: { flame: { time: 1s } }',
  );
  expect(conflicts).toMatchObject([{ path: 'items.a', mine: { slot: 'x' }, theirs: { name: 'A' } }]);
  expect(load(files['pack.yaml'])).toMatchObject({ spells: { flame: { power: 1, time: '1s' } } });
});

test('an edit follows its entry to another file, and a new entry outlives its deleted file', () => {
  const [a, b] = ['  a: { slot: x } # first\n', '  b: { slot: x }\n'];
  const base = { 'all.yaml': `tags: [t]\nitems:\n${a}${b}`, 'other.yaml': '' };
  const split = { 'a.yaml': `tags: [t]\nitems:\n${a}`, 'b.json': '{"items": {"b": {"slot": "x"}}}' };
  const edited = { ...base, 'all.yaml': `tags: [t, u]\nitems:\n${(a + b).replaceAll('x', 'y')}  c: {}\n` };
  const files = {
    'a.yaml': 'tags: [t, u]\nitems:\n  a: { slot: y } # first\n',
    'b.json': '{"items": {"b": {"slot": "y"}}}',
    'all.yaml': 'items:\n  c: {}\n',
  };
  expect(merge(base, split, edited)).toEqual({ files, conflicts: [] });
  expect(merge(base, edited, split)).toEqual({ files, conflicts: [] });
});

test('any two sets of edits to different skills of one list are both kept, with their comments', () => {
  const IDS = Array.from('abcdef');
  const fate = fc.record({
    by: fc.constantFrom('mine', 'theirs', 'nobody'),
    deed: fc.constantFrom('tune', 'delete', 'add', 'note'),
  });
  const cases = fc.tuple(
    fc.array(fate, { minLength: 6, maxLength: 6 }),
    fc.shuffledSubarray(IDS, { minLength: 6 }),
    fc.boolean(),
  );
  fc.assert(
    fc.property(cases, ([fates, shuffled, flow]) => {
      const write = (order, sides) => {
        const rows = order.flatMap((id) => {
          const { by, deed } = fates[IDS.indexOf(id)];
          const done = sides.includes(by) ? deed : undefined;
          if (done === 'delete' || (deed === 'add' && !done)) return [];
          return [
            `{ skill: ${id}, level: ${done === 'tune' ? 2 : 1} }${flow ? ',' : ''} # ${done === 'note' ? 'new' : 'old'} ${id}`,
          ];
        });
        const all = ['{ skill: z }' + (flow ? ',' : ''), ...rows];
        return `builds:\n  b:\n    skills:${flow ? ' [' : ''}\n${all.map((row) => `      ${flow ? '' : '- '}${row}\n`).join('')}${flow ? '    ]\n' : ''}`;
      };
      const { files, conflicts } = merge(write(IDS, []), write(IDS, ['mine']), write(shuffled, ['theirs']));
      const expected = write(shuffled, ['mine', 'theirs']);
      expect(conflicts).toEqual([]);
      expect(files['pack.yaml'].split('\n').sort()).toEqual(expected.split('\n').sort());
      const oldOnes = (text) =>
        [...text.matchAll(/skill: ([a-f])/g)]
          .map(([, id]) => id)
          .filter((id) => fates[IDS.indexOf(id)].deed !== 'add');
      expect(oldOnes(files['pack.yaml'])).toEqual(oldOnes(expected));
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 300) },
  );
});

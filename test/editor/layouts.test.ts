// Saves and merges over many ways of laying YAML out. `#C` stands for a comment.
import { editPack, mergePacks, parsePack, WrittenDocument } from '@quintain/catalog';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const VALUES = [
  [' 1.50 #C'],
  [' #C'],
  [' "a # b" #C'],
  [' | #C', '  one', '  two'],
  [' >- #C', '    one', '', '    two'],
  [' |+ #C', '  one', ''],
  [' #C', '  plain', '  text'],
  [' !!str 5 #C'],
  [' *shared #C'],
  [' [a: 1, {b}] #C'],
  [' { a: 1,', '  b: 2 } #C'],
  [' [ #C', '  1 #C', '  , 2', ']'],
  [' #C', '- 1', '- - 2', '  - 3'],
  [' #C', '  <<: *shared', '  own: 1'],
  ['', '  #C', '  ? k', '  : v'],
  ['', '  -', '    #C', '    a: 1', '  - #C', '    b: 2', '     #C'],
  ['', '  &k key: 1 #C', '  other: *k'],
];
const NEW_VALUES = [
  undefined,
  7,
  'two\nlines\n',
  '',
  [],
  [2, 1],
  [{ b: 2 }, { a: 1 }],
  { k: 2 },
  { other: 'key' },
  { own: 1 },
];
const FILES = [
  (text) => text,
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => `\uFEFF# top\n${text}`,
  (text) => `%YAML 1.2\n--- # first\n${text}...\n`,
  (text) => `\n\n${text}\ntags: [a]`,
  (text) => text.replace(/^(?=.)/gm, '  '),
];

const dataOf = (text): any => new WrittenDocument(text, 'a.yaml').written;
const packOf = (text) => parsePack({ 'a.yaml': text });

test("each side's values and comments outlast a merge, in any layout", () => {
  const field = fc.record({
    value: fc.constantFrom(...VALUES),
    gap: fc.constantFrom([], [''], ['', '#C', '']),
    by: fc.constantFrom('mine', 'theirs', 'nobody'),
    changes: fc.constantFrom('value', 'comments'),
    to: fc.constantFrom(...NEW_VALUES),
  });
  const cases = fc.tuple(
    fc.array(field, { minLength: 1, maxLength: 4 }),
    fc.constantFrom(...FILES),
    fc.constantFrom('mine', 'theirs'),
  );
  fc.assert(
    fc.property(cases, ([fields, finish, layout]: any) => {
      const writtenBy = (...sides) => {
        let comments = 0;
        const lines = fields.flatMap(({ value: [first, ...rest], gap, by, changes }, index) => {
          const age = sides.includes(by) && changes === 'comments' ? 'new' : 'old';
          return [...gap, '#C', `f${index}:${first}`, ...rest].map(
            (line) => line && `    ${line.replace('#C', () => `# ${comments++} ${age}`)}`,
          );
        });
        const text = finish(
          ['imprints:', '  z: { notes: &shared { p: 1 } }', '  a:', '    name: a', ...lines, ''].join('\n'),
        );
        const value = dataOf(text).imprints.a;
        const save = () => editPack(packOf(text), [{ path: 'imprints.a', value }])['a.yaml'];
        expect(save()).toBe(text);
        for (const [index, { by, changes, to }] of fields.entries())
          if (sides.includes(by) && changes === 'value') value[`f${index}`] = to;
        return save();
      };
      const sides = {
        base: packOf(writtenBy()),
        mine: packOf(writtenBy('mine')),
        theirs: packOf(writtenBy('theirs')),
      };
      const { files, conflicts } = mergePacks(sides, { layout });
      const both = writtenBy('mine', 'theirs');
      expect(conflicts).toEqual([]);
      expect(dataOf(files['a.yaml'])).toEqual(dataOf(both));
      for (const comment of both.match(/# \d+ new/g) ?? []) expect(files['a.yaml']).toContain(comment);
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 300) },
  );
});

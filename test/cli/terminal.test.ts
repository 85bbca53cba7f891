import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { blocks } from '../../apps/cli/src/terminal/charts';
import { figure, percent, signed } from '@quintain/wording';
import { left, right, table } from '../../apps/cli/src/terminal/table';
import { render, styled, visible } from '../../apps/cli/src/terminal/text';

test('a table lines up wide scripts and combining marks, and drops an empty column', () => {
  const columns = [left('id', (id) => id), left('nothing', () => ''), right('n', (id) => String(id.length))];
  expect(table(['剣士', 'e\u0301', 'knight'], columns).map((line) => render(line))).toEqual([
    '  id      n',
    '  剣士    2',
    '  e\u0301       2',
    '  knight  6',
  ]);
});

test('every line of a table is equally wide', () => {
  const id = fc.string({
    unit: fc.constantFrom('a', ' ', '剣', '🔥', 'я', '█', '±', '\u001b', '\t'),
    minLength: 1,
  });
  const property = fc.property(fc.array(id, { minLength: 1 }), (ids) => {
    const lines = table(ids, [left('id', (text) => styled('red', text)), right('again', (text) => text)]);
    expect(new Set(lines.map((line) => stringWidth(render(line, true)))).size).toBe(1);
  });
  fc.assert(property, { seed: 1 });
});

test('escaped JSON has no control character and reads back the same', () => {
  const unit = fc.integer({ min: 0, max: 0x2100 }).map((code) => String.fromCharCode(code));
  const property = fc.property(fc.string({ unit }), (text) => {
    const json = visible(JSON.stringify(text));
    expect(json).not.toMatch(/\p{Cc}/u);
    expect(JSON.parse(json)).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('rounding hides neither a rare event nor a small figure', () => {
  expect([0, 0.0001, 0.5, 0.9999, 1].map(percent)).toEqual(['0.0%', '<0.1%', '50.0%', '>99.9%', '100.0%']);
  expect([1234.56, 0.0123, -1e-12].map(figure)).toEqual(['1,234.6', '0.012', '0.0']);
  expect([2, -2, -1e-12].map((value) => signed(value))).toEqual(['+2.0', '-2.0', '0.0']);
  expect([0, 1e-6, 0.25, 2, Number.NaN].map((share) => blocks(share, 2))).toEqual(['', '▏', '▌', '██', '']);
});

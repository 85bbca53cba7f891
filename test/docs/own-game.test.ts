import { readFileSync } from 'node:fs';
import { loadCatalog, parsePack } from '@quintain/catalog';
import { checkCatalog } from '@quintain/compiler';
import { EVENT_NAMES, FORMULA_FUNCTIONS, FORMULA_NAMES } from '@quintain/model';
import { expect, test } from 'vitest';

const PAGE = readFileSync('docs/own-game.md', 'utf8');

test("the manual's examples make one sound pack", () => {
  const blocks = [...PAGE.matchAll(/```yaml\n([^]*?)```/g)].map(([, text], index) => [`${index}.yaml`, text]);
  expect(blocks.length).toBeGreaterThan(5);
  expect(checkCatalog(loadCatalog(parsePack(Object.fromEntries(blocks))))).toEqual([]);
});

test('the manual has every name, function and event', () => {
  const words = [...Object.keys(FORMULA_NAMES), ...Object.keys(FORMULA_FUNCTIONS), ...EVENT_NAMES];
  expect(words.filter((word) => !PAGE.includes(`\`${word}\``) && !PAGE.includes(`\`${word}(`))).toEqual([]);
});

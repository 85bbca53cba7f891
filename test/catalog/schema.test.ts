import { packJsonSchema, packTables, WrittenDocument } from '@quintain/catalog';
import { readPackFiles, STARTER_PACK } from '@quintain/runtime';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { referencePage } from '../../scripts/pack-reference';
import { SAMPLE } from './packs';

const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(JSON.stringify(packJsonSchema())));
const sound = SAMPLE.replace('    sound: jab.ogg\n', '');

function faultsIn(text) {
  validate(new WrittenDocument(text, 'pack.yaml').written);
  return validate.errors ?? [];
}

test('the schema accepts sound packs', async () => {
  for (const text of [sound, '', ...Object.values(await readPackFiles(STARTER_PACK))])
    expect(faultsIn(text)).toEqual([]);
});

test.each([
  ['time: 500ms', 'time: 500'],
  ['more: 30%', 'more: 0.3'],
  ['form: strike', 'form: poke'],
  ['form: strike', 'form: strike\n    radius: 2'],
  ['    form: strike\n', ''],
  ['attack: thrust', 'attack: poke'],
  ['flat: 200', 'flat: 20%'],
  ['count: 3', 'count: 0.5'],
  ['at: [4, 0]', 'at: [4]'],
  ['spark: {', 'wish: {'],
  ['moreMultipliers: 5', 'moreMultipliers: 17'],
  ['old_eel: { extends: eel,', 'old_eel: {'],
  ['imprints:\n', 'imprint:\n'],
])('the schema rejects %j changed to %j', (from, to) => {
  expect(faultsIn(sound.replace(from, to))).not.toEqual([]);
});

test('the schema accepts a merge key that an editor has not resolved', () => {
  const jab = { form: 'strike', time: '1s' };
  const skills = {
    '<<': [{ jab }],
    cross: { '<<': jab, damage: { '<<': { fire: 1 } } },
    hook: { '<<': jab, form: 'strike' },
  };
  expect([validate({ '<<': { skills: {} }, skills }), validate.errors]).toEqual([true, null]);
  expect(validate({ skills: { cross: { '<<': jab, tyme: '1s' } } })).toBe(false);
});

test('the field tables are plain JSON', () => {
  expect(JSON.parse(JSON.stringify(packTables()))).toEqual(packTables());
});

test('the reference page is current (npm run docs:reference rewrites it)', async () => {
  await expect(referencePage()).toMatchFileSnapshot('../../docs/pack-reference.md');
});

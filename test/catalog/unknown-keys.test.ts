import { editPack, parsePack } from '@quintain/catalog';
import { describe, expect, test } from 'vitest';
import { catalogOf } from './packs';

const NEEDED = `
statuses: { sore: { kind: modifier, duration: 1s } }
supports: { gem: {} }
`;
const skill = (fields) => `skills: { a: { form: strike, ${fields} } }`;
const imprint = (fields) => `imprints: { a: { ${fields} } }`;
const listed = (fields) => `builds: { a: { skills: [{ skill: spark, ${fields} }] } }`;
const encounter = (group, more = '') =>
  `monsters: { m: { archetype: dummy } }\nencounters: { a: { duration: 5s, ${more} waves: [{ monsters: [{ monster: m, at: [1, 0], ${group} }] }] } }`;

/** Where a key can only be a mechanic. KEY stands for it. */
const MECHANICS = {
  'skills.a.damage': skill('damage: { fire: 1, KEY }'),
  'skills.a.impact.damage': skill('impact: { damage: { KEY } }'),
  'skills.a.cost': skill('cost: { KEY }'),
  'skills.a.applies.0': skill('applies: [{ status: sore, KEY }]'),
  'skills.a.consumes': skill('consumes: { status: sore, KEY }'),
  'items.a.weapon.damage': 'items: { a: { slot: hand, weapon: { damage: { KEY } } } }',
  'classes.a.stats': 'classes: { a: { stats: { KEY } } }',
  'classes.a.stats.resist': 'classes: { a: { stats: { resist: { KEY } } } }',
  'imprints.a.modifiers.0': imprint('modifiers: [{ stat: speed, more: 5%, KEY }]'),
  'imprints.a.behaviors.0': imprint('behaviors: [{ kind: chain, value: 1, KEY }]'),
  'imprints.a.rules.0': imprint('rules: [{ kind: steadyHand, KEY }]'),
  'builds.a.skills.0.when': listed('when: { KEY }'),
  'builds.a.player': 'builds: { a: { player: { KEY } } }',
  'monsters.a.threat': 'monsters: { a: { archetype: dummy, threat: { KEY } } }',
  'encounters.a.windows.0.start': encounter(
    '',
    'windows: [{ kind: forcedMove, duration: 1s, start: { monster: m, lifeBelow: 5%, KEY } }],',
  ),
};

const faultsOf = (text) =>
  catalogOf(NEEDED + text).diagnostics.map(({ severity, code, path }) => `${severity} ${code} ${path}`);

describe.each(Object.entries(MECHANICS))('in %s', (path, text) => {
  const [section] = path.split('.');

  test('an unknown key drops the entry', () => {
    const pack = text.replace('KEY', 'moonlit: 3');
    expect(faultsOf(pack)).toEqual([`error unknown-field ${path}.moonlit`]);
    expect(catalogOf(NEEDED + pack).ids(section)).not.toContain('a');
  });

  test("a key that starts with x- is the studio's own", () =>
    expect(faultsOf(text.replace('KEY', 'x-moonlit: { phase: 3 }'))).toEqual([]));
});

test.each([
  ['builds.a.skills.0', listed('KEY'), 'wen'],
  ['encounters.a.waves.0.monsters.0', encounter('KEY'), 'cuont'],
  [
    'encounters.a.windows.0',
    encounter('', 'windows: [{ kind: forcedMove, start: 1s, duration: 1s, KEY }],'),
    'evry',
  ],
])("in %s, a studio's own key warns, and a slip from a short name is an error", (path, text, slip) => {
  expect(faultsOf(text.replace('KEY', 'weight: 3'))).toEqual([`warning unknown-field ${path}.weight`]);
  expect(faultsOf(text.replace('KEY', `${slip}: 3`))).toEqual([`error unknown-field ${path}.${slip}`]);
});

test.each([
  ['a swap', skill('coolodwn: 2s'), 'cooldown'],
  ['a lost letter', skill('critChnce: 5%'), 'critChance'],
  ['an extra letter', skill('dammage: { fire: 1 }'), 'damage'],
  ['a wrong letter, in any case', skill('APPLIEZ: []'), 'applies'],
  ['a slip in a nested field', skill('impact: { raduis: 3 }'), 'radius'],
  ['a slip in a knob', 'balance: { critMultiplyer: 200% }', 'critMultiplier'],
  ['a slip in a section', 'pasives: {}', 'passives'],
])('%s is an error that names the field', (_, text, meant) => {
  expect(catalogOf(text).diagnostics).toMatchObject([
    {
      severity: 'error',
      code: 'unknown-field',
      message: expect.stringContaining(`Did you mean "${meant}"?`),
    },
  ]);
});

test.each([
  ['animation: lunge', 'animation'],
  // Too short to tell from a slip for `time`.
  ['tile: grass', 'tile'],
  ['impact: { sound: boom }', 'impact.sound'],
])('%s on a skill only warns', (field, path) => {
  expect(faultsOf(skill(field))).toEqual([`warning unknown-field skills.a.${path}`]);
  expect(catalogOf(skill(field)).ids('skills')).toContain('a');
});

test('a thousands comma in a flow map is an error that says so', () => {
  expect(catalogOf(skill('damage: { fire: 2,500 }')).diagnostics).toMatchObject([
    { severity: 'error', message: expect.stringContaining('no thousands separator') },
  ]);
});

test('x- keys may stand among sections, knobs and entries, and an id may still start with x-', () => {
  const catalog = catalogOf(`
x-owner: design
balance: { x-patch: 12 }
stats: { x-source: { sheet: attributes } }
items: { x-note: from the spring list, x-bow: { slot: hands, x-icon: 7 } }`);
  expect([catalog.diagnostics, catalog.ids('items')]).toEqual([[], ['x-bow']]);
});

test('a save keeps keys of every kind', () => {
  const text = `x-owner: me\n${skill('time: 1s, animation: lunge, damage: { fire: 1, x-was: 2 }')}\n`;
  const edits = [{ path: 'skills.a.damage.fire', value: 7 }];
  expect(editPack(parsePack({ 'pack.yaml': text }), edits)['pack.yaml']).toBe(
    text.replace('fire: 1', 'fire: 7'),
  );
});

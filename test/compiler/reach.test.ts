import { checkCatalog, linkScenario } from '@quintain/compiler';
import { expect, test } from 'vitest';
import { catalogOf, check, hero, jab, knack, link } from '../combat/arena';

const mores = (count, filter) => Array(count).fill(`{stat: damage, more: 100%, ${filter}}`).join();
const BURNS =
  jab('form: strike, damage: {physical: 50}, applies: [{status: burn}]') +
  '\nstatuses: {burn: {kind: damageOverTime, type: fire, amount: 1, duration: 1s}}';

test('a hit and its damage over time each have their own room for more multipliers', () => {
  const pack = BURNS + knack(`modifiers: [${mores(3, 'exclude: [dot]')}, ${mores(2, 'require: [dot]')}]`);
  // The burn of the last jab has no time to run.
  check(pack, { dealt: 6 * 50 * 8 + 5 * 4 });
  expect(() => link(BURNS + knack(`modifiers: [${mores(5, 'require: [dot]')}]`))).toThrow(
    /burn.*5 where 4.*passive:knack/,
  );
});

test("a skill that only a monster can trigger is not held against a build's caps", () => {
  const pack = `${jab(
    'form: strike, damage: {physical: 50}',
    'roar: {form: buff, applies: [{status: rage}]}, spit: {form: projectile, pierce: 10, damage: {chaos: 1}}',
  )}
statuses: {rage: {kind: modifier, duration: 1s, behaviors: [{kind: trigger, skill: spit, on: hit}]}}
monsters: {post: {archetype: brute, stats: {life: 5000}, skills: [{skill: roar}]}}`;
  const piercing = knack('behaviors: [{kind: pierce, value: 7}]');
  check(pack + piercing, { dealt: 300 });
  expect(() => link(pack + piercing + hero('startsWith: [rage], skills: [{skill: jab}]'))).toThrow(
    /`pierce` of spit.*17/,
  );
});

test('a rewire to the type of a damage over time has an effect', () => {
  const pack =
    BURNS +
    '\nimprints: {lore: {modifiers: [{stat: damage, more: 100%, require: [spell]}]}}' +
    knack('rules: [{kind: rewire, from: spell, to: fire}]') +
    hero('imprints: [lore], skills: [{skill: jab}]');
  expect(link(pack).warnings).toEqual([]);
  check(pack, { dealt: 300 + 5 * 2 });
});

/** The hero, who has a knack, and a bard whose song gives the whole party these behaviors. */
const withBard = (behavior) => `
statuses: {song: {kind: modifier, duration: forever, behaviors: [${behavior}]}}
builds: {hero: {skills: [{skill: jab}], passives: [knack]}, bard: {skills: [{skill: sing}]}}
parties: {band: {members: [{build: hero}, {build: bard}]}}`;
const SING = 'sing: {form: buff, cooldown: 1min, applies: [{status: song, to: party}]}';

test("a modifier that only an ally's status unlocks has an effect in that party", () => {
  const pack =
    jab('form: strike, damage: {physical: 50}', SING) +
    knack('modifiers: [{stat: damage, type: cold, more: 50%}]') +
    withBard('{kind: convert, from: physical, to: cold, value: 100%}');
  expect(link(pack).warnings).toEqual([]);
  check(pack, { dealt: 6 * 75 });
  const alone = linkScenario(catalogOf(pack), { build: 'hero', encounter: 'yard' });
  expect(alone.warnings).toMatchObject([{ code: 'no-effect' }]);
});

test("an ally's status counts toward the caps", () => {
  const pack =
    jab('form: projectile, pierce: 10, damage: {fire: 1}', SING) + withBard('{kind: pierce, value: 7}');
  expect(() => link(pack)).toThrow(/17 where 16.*skill:jab, status:song/);
  expect(checkCatalog(catalogOf(pack))).toMatchObject([
    { code: 'cap-exceeded', path: 'builds.hero.skills.0' },
  ]);
});

test('one build keeps apart the affixes of each encounter that it is linked with', () => {
  const catalog = catalogOf(`
affixes: {shrine: {modifiers: [{stat: damage, more: 10%}]}}
encounters: {chapel: {extends: yard, partyAffixes: [shrine]}}`);
  const sourcesIn = (encounter) =>
    linkScenario(catalog, { build: 'hero', encounter }).scenario.party[0]!.sources.map(({ id }) => id);
  expect(['yard', 'chapel', 'yard'].map(sourcesIn)).toEqual([
    ['passive:knack'],
    ['affix:shrine', 'passive:knack'],
    ['passive:knack'],
  ]);
});

test('each of two like rings has its own trigger cooldown', () => {
  const pack =
    jab('form: strike, damage: {physical: 50}', 'zap: {form: strike, damage: {fire: 7}}') +
    '\nitems: {band: {slot: ring, behaviors: [{kind: trigger, skill: zap, on: hit, cooldown: 1min}]}}' +
    hero('items: [band, band], skills: [{skill: jab}]');
  check(pack, { dealt: 300 + 2 * 7 });
});

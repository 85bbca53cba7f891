import { ScenarioCompiler } from '@quintain/compiler';
import { Refusal } from '@quintain/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hero, jab, link } from '../combat/arena';
import { randomPack } from '../combat/random-packs';

const RUNS = { seed: 7, numRuns: 150, endOnFailure: true };

function scenarioOf(pack) {
  try {
    return link(pack).scenario;
  } catch (error) {
    fc.pre(!(error instanceof Refusal));
    throw error;
  }
}

/** Every fact of the first member. A proc's label is only its place in a list. */
function factsOf(compiler: ScenarioCompiler, stacks: Int32Array) {
  const actor = compiler.members[0]!;
  for (const status of compiler.facts.statuses) if (stacks[status.index]! > 0) actor.admit(status);
  const skills = actor.skills
    .slice(0, actor.listedSkills)
    .map(({ use, part }) => [use.get(stacks), part.get(stacks)]);
  return JSON.stringify([actor.vitals.get(stacks), actor.defense.get(stacks), skills], (key, value) =>
    key === 'label' ? undefined : value,
  );
}

test('any sequence of equipping and removing gives the facts of compiling from nothing', () => {
  const step = fc.record({
    source: fc.nat(),
    wear: fc.boolean(),
    held: fc.array(fc.nat(3), { minLength: 12, maxLength: 12 }),
  });
  fc.assert(
    fc.property(randomPack, fc.array(step, { minLength: 1, maxLength: 12 }), (pack, steps) => {
      const scenario = scenarioOf(pack);
      const member = scenario.party[0]!;
      fc.pre(member.sources.length > 0);
      const compiler = new ScenarioCompiler(scenario);
      const worn = new Set(member.sources);
      for (const { source, wear, held } of steps) {
        const changed = member.sources[source % member.sources.length]!;
        if (wear) worn.add(changed);
        else worn.delete(changed);
        compiler[wear ? 'equip' : 'unequip'](0, changed.id);
        const stacks = Int32Array.from(compiler.facts.statuses, ({ index, maxStacks }) =>
          Math.min(held[index % 12]!, maxStacks),
        );
        // The others stay, with all their sources, since what anyone in a scenario looks at makes a status noticed.
        const party = [{ ...member, sources: [...worn] }, ...scenario.party];
        const fresh = new ScenarioCompiler({ ...scenario, party });
        expect(factsOf(compiler, stacks)).toBe(factsOf(fresh, stacks));
      }
    }),
    RUNS,
  );
});

test('a defensive change rebuilds no skill', () => {
  const defensive = fc.record({
    stat: fc.constantFrom('armor', 'evasion', 'damageTaken', 'moveSpeed'),
    more: fc.constantFrom('-20%', '35%'),
  });
  fc.assert(
    fc.property(randomPack, defensive, (pack: any, modifier) => {
      const wearing = Object.entries<any>(pack.builds).map(([id, build]) => [
        id,
        { ...build, items: ['plate'] },
      ]);
      const items = { plate: { slot: 'body', modifiers: [modifier] } };
      const compiler = new ScenarioCompiler(
        scenarioOf({ ...pack, items, builds: Object.fromEntries(wearing) }),
      );
      const actor = compiler.members[0]!;
      const builds = () => {
        factsOf(compiler, new Int32Array(compiler.facts.statuses.length));
        return [actor.defense, actor.vitals, ...actor.skills.flatMap(({ use, part }) => [use, part])].map(
          (domain) => domain.builds,
        );
      };
      const [defense, ...others] = builds();
      compiler.unequip(0, 'item:plate');
      expect(builds()).toEqual([defense! + 1, ...others]);
    }),
    RUNS,
  );
});

test('a support rebuilds only its own skill', () => {
  const pack =
    jab('form: strike, damage: {fire: 1}', 'hook: {form: strike, damage: {fire: 1}}') +
    '\nsupports: {heavy: {modifiers: [{stat: damage, more: 5%}]}}' +
    hero('skills: [{skill: jab}, {skill: hook, supports: [heavy]}]');
  const compiler = new ScenarioCompiler(link(pack).scenario);
  factsOf(compiler, new Int32Array());
  compiler.unequip(0, 'support:hook/heavy');
  factsOf(compiler, new Int32Array());
  expect(compiler.members[0]!.skills.map(({ use, part }) => [use.builds, part.builds])).toEqual([
    [1, 1],
    [1, 2],
  ]);
});

test('facts stay right when there are more sets of statuses than are remembered', () => {
  const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
  const entry = (index) => ({
    kind: 'modifier',
    duration: '1s',
    stacking: 'stack',
    maxStacks: 9,
    modifiers: [{ stat: 'armor', flat: 10 ** index }],
  });
  const statuses = Object.fromEntries(ids.map((id, index) => [id, entry(index)]));
  const { members, facts } = new ScenarioCompiler(
    link({ statuses, builds: { hero: { skills: [], startsWith: ids } } }).scenario,
  );
  for (const status of facts.statuses) members[0]!.admit(status);
  const armors = fc.sample(fc.nat(999_999), { seed: 1, numRuns: 20_000 });
  const stacksOf = (armor) => Int32Array.from(ids, (_, digit) => Math.floor(armor / 10 ** digit) % 10);
  expect(armors.map((armor) => members[0]!.defense.get(stacksOf(armor)).armor)).toEqual(armors);
});

test('statuses that add to one sum of increases are built once for each sum', () => {
  const increases = { a: 2, b: 2, c: 4, d: 6, e: 10 };
  const entry = (modifier) => ({
    kind: 'modifier',
    duration: '1s',
    stacking: 'stack',
    maxStacks: 9,
    modifiers: [modifier],
  });
  const statuses = {
    ...Object.fromEntries(
      Object.entries(increases).map(([id, percent]) => [
        id,
        entry({ stat: 'armor', increased: `${percent}%` }),
      ]),
    ),
    // Neither of these is in that sum.
    f: { ...entry({ stat: 'evasion', increased: '2%' }), maxStacks: 2 },
    g: { ...entry({ stat: 'armor', increased: '2%', perStack: false }), maxStacks: 2 },
  };
  const startsWith = Object.keys(statuses);
  const { members, facts } = new ScenarioCompiler(
    link({ statuses, builds: { hero: { skills: [], stats: { armor: 100, evasion: 100 }, startsWith } } })
      .scenario,
  );
  const { defense } = members[0]!;
  for (const status of facts.statuses) members[0]!.admit(status);
  const held = fc.tuple(fc.array(fc.nat(9), { minLength: 5, maxLength: 5 }), fc.nat(1), fc.nat(1));
  for (const [summed, f, g] of fc.sample(held, { seed: 1, numRuns: 5000 })) {
    const { armor, evasion } = defense.get(Int32Array.of(...summed, f, 2 * g));
    const increase = Object.values(increases).reduce(
      (sum, percent, at) => sum + percent * summed[at]!,
      2 * g,
    );
    expect([armor, evasion]).toEqual([expect.closeTo(100 + increase, 9), expect.closeTo(100 + 2 * f, 9)]);
  }
  // The sum is 0% to 216%, in steps of 2%.
  expect(defense.builds).toBeLessThanOrEqual(109 * 2 * 2);
});

test('sources that were worn together before are not built again, as far as there is room', () => {
  const ids = Array.from({ length: 10 }, (_, at) => `p${at}`);
  const passives = Object.fromEntries(
    ids.map((id, at) => [id, { modifiers: [{ stat: 'armor', flat: 2 ** at }] }]),
  );
  const compiler = new ScenarioCompiler(
    link({ passives, builds: { hero: { skills: [], passives: ids } } }).scenario,
  );
  const { defense } = compiler.members[0]!;
  const stacks = new Int32Array(compiler.facts.statuses.length);
  const wearEachSubset = (count: number) => {
    const before = defense.builds;
    for (let subset = 0; subset < count; subset++) {
      ids.forEach((id, at) => compiler[subset & (1 << at) ? 'equip' : 'unequip'](0, `passive:${id}`));
      expect(defense.get(stacks).armor).toBe(subset);
    }
    return defense.builds - before;
  };
  expect([wearEachSubset(16), wearEachSubset(16)]).toEqual([16, 0]);
  wearEachSubset(1024);
  expect(wearEachSubset(1024)).toBeGreaterThan(900);
});

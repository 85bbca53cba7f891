import { checkCatalog, explain } from '@quintain/compiler';
import { Refusal } from '@quintain/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pick, whole } from '../combat/arbitraries';
import { catalogOf, play } from '../combat/arena';

const runs = (usual) => ({ seed: 20_270_104, numRuns: Number(process.env.PROPERTY_RUNS ?? usual) });

// An evaluator in exact fractions, which shares nothing with the real one. Null stands for no value.
type Fraction = readonly [top: bigint, bottom: bigint] | null;
const ratio = (top, bottom = 1n): Fraction =>
  bottom === 0n ? null : bottom < 0n ? [-top, -bottom] : [top, bottom];
const flag = (holds) => ratio(holds ? 1n : 0n);
const order = ([a, b], [c, d]) => a * d - c * b;
const floor = ([a, b]) => ratio((a - (((a % b) + b) % b)) / b);
const least = (x, y) => (order(x, y) < 0n ? x : y);
const most = (x, y) => (order(x, y) > 0n ? x : y);
const strictly =
  (work) =>
  (...values) =>
    values.includes(null) ? null : work(...values);

const OPERATORS = {
  or: [1, (x, y) => x && (x[0] === 0n ? y && flag(y[0] !== 0n) : flag(true))],
  and: [2, (x, y) => x && (x[0] === 0n ? flag(false) : y && flag(y[0] !== 0n))],
  '<': [4, strictly((x, y) => flag(order(x, y) < 0n))],
  '<=': [4, strictly((x, y) => flag(order(x, y) <= 0n))],
  '>': [4, strictly((x, y) => flag(order(x, y) > 0n))],
  '>=': [4, strictly((x, y) => flag(order(x, y) >= 0n))],
  '==': [4, strictly((x, y) => flag(order(x, y) === 0n))],
  '!=': [4, strictly((x, y) => flag(order(x, y) !== 0n))],
  '+': [5, strictly(([a, b], [c, d]) => ratio(a * d + c * b, b * d))],
  '-': [5, strictly(([a, b], [c, d]) => ratio(a * d - c * b, b * d))],
  '*': [6, strictly(([a, b], [c, d]) => ratio(a * c, b * d))],
  '/': [6, strictly(([a, b], [c, d]) => ratio(a * d, b * c))],
} as const;
const FUNCTIONS = {
  min: [2, strictly(least)],
  max: [2, strictly(most)],
  clamp: [3, strictly((x, low, high) => least(most(x, low), high))],
  abs: [1, strictly(([a, b]) => ratio(a < 0n ? -a : a, b))],
  floor: [1, strictly(floor)],
  ceil: [1, strictly(([a, b]) => ratio(-floor([-a, b])![0]))],
  round: [1, strictly(([a, b]) => floor([2n * a + b, 2n * b]))],
  if: [3, (holds, x, y) => holds && (holds[0] === 0n ? y : x)],
} as const;

interface Written {
  text: string;
  binds: number;
  value: Fraction;
}
const atom = (text, value): Written => ({ text, binds: 9, value });
const within = (binds, { text, binds: own }: Written) => (own < binds ? `(${text})` : text);

const { formula } = fc.letrec<{ formula: Written }>((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4, depthSize: 'medium' },
    fc.oneof(
      whole(0, 12).map((value) => atom(String(value), ratio(BigInt(value)))),
      whole(1, 99).map((value) => atom(`${value}%`, ratio(BigInt(value), 100n))),
      whole(1, 30).map((value) => atom(`${value * 100}ms`, ratio(BigInt(value), 10n))),
      pick(atom('X', ratio(3n)), atom('Y', ratio(1n, 10n))),
    ),
    {
      weight: 4,
      arbitrary: fc
        .tuple(pick(...Object.keys(OPERATORS)), tie('formula'), tie('formula'))
        .map(([sign, x, y]) => {
          const [binds, work] = OPERATORS[sign];
          const text = `${within(binds === 4 ? 5 : binds, x)} ${sign} ${within(binds + 1, y)}`;
          return { text, binds, value: work(x.value, y.value) };
        }),
    },
    fc
      .tuple(pick(...Object.keys(FUNCTIONS)), tie('formula'), tie('formula'), tie('formula'))
      .map(([name, ...all]) => {
        const given = all.slice(0, FUNCTIONS[name][0]);
        return atom(
          `${name}(${given.map(({ text }) => text).join(', ')})`,
          FUNCTIONS[name][1](...given.map(({ value }) => value)),
        );
      }),
    tie('formula').chain(({ value, ...x }) =>
      pick(
        { text: `not ${within(3, { ...x, value })}`, binds: 3, value: value && flag(value[0] === 0n) },
        { text: `-${within(7, { ...x, value })}`, binds: 7, value: value && ratio(-value[0], value[1]) },
        {
          text: `${within(9, { ...x, value })} ^ 2`,
          binds: 8,
          value: value && ratio(value[0] ** 2n, value[1] ** 2n),
        },
      ),
    ),
  ),
}));

/** Both parts stop at 0, so together they tell the value. */
function valueInFight(text) {
  const { of } = play({
    stats: { x: { base: 3 }, y: { base: 0.1 }, three: { base: 'time / 4' }, tenth: { base: 'time / 120' } },
    skills: { jab: { form: 'strike', time: '12s', damage: { fire: `(${text})`, cold: `-(${text})` } } },
  });
  const { fire = 0, cold = 0 } = of('hit')[0].byType;
  return fire - cold;
}

test('a formula comes to its exact value, whether it is folded or read in the fight', () => {
  fc.assert(
    fc.property(formula, ({ text, value }) => {
      const exact = value && Number(value[0]) / Number(value[1]);
      fc.pre(exact === null || Math.abs(exact) < 1e12);
      for (const written of [text, text.replaceAll('X', 'three').replaceAll('Y', 'tenth')]) {
        if (exact === null) expect(() => valueInFight(written)).toThrow(/no finite value/);
        else
          expect(Math.abs(valueInFight(written) - exact)).toBeLessThan(1e-9 * Math.max(1, Math.abs(exact)));
      }
    }),
    runs(150),
  );
});

const INHERITED = ['constructor', 'toString', 'valueOf', 'hasOwnProperty', 'isPrototypeOf', 'toLocaleString'];
const OTHER_PROPERTIES = ['length', 'prototype', 'toJSON', 'then', 'formula', 'expression', 'kind', 'name'];
const SCRAPS = [
  INHERITED,
  '__proto__ this process globalThis null true Infinity NaN require => ${ `'.split(' '),
  'level mana max share target owner resist fire jab crit weapon time'.split(' '),
  'min( if( curve( stacks( cooldown( spent( and or not é 😀'.split(' '),
  '0 1 2.5 1e9 1e999 0x1f 5s 10% .5 <= == && || **'.split(' '),
  '+-*/^()[]{}.,;:?!<>=%#\\\'"  \n\0'.split(''),
].flat();
const scraps = fc.array(pick(...SCRAPS), { minLength: 1, maxLength: 8 }).map((all) => all.join(''));
const damaged = fc
  .tuple(formula, fc.nat(), whole(0, 2), pick(...SCRAPS))
  .map(
    ([{ text }, at, lost, scrap]) =>
      text.slice(0, at % text.length) + scrap + text.slice((at % text.length) + lost),
  );

test('any text is a formula with a finite value, or gets its position and cause', () => {
  fc.assert(
    fc.property(fc.oneof(scraps, damaged), (scrap) => {
      const text = `level * ${scrap}`;
      const pack = { stats: { x: {}, y: {} }, skills: { jab: { form: 'strike', damage: { fire: text } } } };
      const fault = catalogOf(pack).diagnostics.find(({ path }) => path === 'skills.jab.damage.fire');
      if (fault === undefined) {
        try {
          expect(play(pack).dealt).toBeLessThan(Infinity);
        } catch (error) {
          if (!(error instanceof Refusal && /^(In iteration 0: )?The formula/.test(error.message)))
            throw error;
        }
        return;
      }
      const [, position] = /at position (\d+): \S.*[.?]$/s.exec(fault.message)!;
      expect(Number(position)).toBeGreaterThan(0);
      expect(Number(position)).toBeLessThanOrEqual(text.length + 1);
    }),
    runs(400),
  );
  expect(Object.keys(Object.prototype)).toEqual([]);
});

test.each([...INHERITED, '__proto__'])('%s is not a name, or a part of one', (word) => {
  const texts = [word, `target.${word}`, `mana.${word}`, `resist.${word}`, `${word}(1)`, `1 + 2${word}`];
  for (const text of [
    ...texts,
    ...['stacks', 'cooldown', 'spent'].map((name) => `${name}(${word})`),
    `curve(${word}, 1)`,
  ]) {
    const { diagnostics } = catalogOf({ skills: { jab: { form: 'strike', damage: { fire: text } } } });
    expect(diagnostics.map(({ message }) => message).join(), text).toMatch(/at position/);
  }
});

/** Uses each name where it is written, and also has entries that leave it out. */
const gameWith = ({ stat, other, resource, type, row, id }) =>
  JSON.parse(`{
  "stats": { "${stat}": { "base": 2 }, "${other}": {} },
  "resources": { "${resource}": { "regen": 1 } },
  "damageTypes": { "${type}": {} },
  "curves": { "${id}": { "0": 0, "10": 100 } },
  "tables": { "${id}": [{ "name": "${row}", "chance": "100%", "damage": "200%" }] },
  "statuses": { "${id}": { "kind": "modifier", "duration": "3s", "modifiers": [{ "stat": "${stat}", "flat": 1 }] } },
  "classes": { "${id}": { "stats": { "resist": { "fire": "1%" } } } },
  "items": { "${id}": { "slot": "${id}", "weapon": { "damage": { "cold": 1 } } } },
  "skills": {
    "${id}": {
      "form": "strike", "lane": "${id}", "tables": ["${id}"], "cost": { "${resource}": 30 },
      "damage": { "${type}": "curve('${id}', ${stat}) + stacks('${id}') + target.${stat} + ${other} + spent(${resource})" },
      "behaviors": [{ "kind": "payload", "status": "${id}", "to": "self", "on": "${row}" }]
    },
    "jab": { "form": "strike", "time": "12s", "weaponDamage": "100%", "cost": { "mana": 1 }, "damage": { "fire": 1 } }
  },
  "monsters": { "post": { "archetype": "dummy", "stats": { "resist": { "cold": "0%" } } } },
  "builds": {
    "hero": {
      "class": "${id}", "items": ["${id}"], "stats": { "${stat}": 1, "${other}": 5 },
      "skills": [{ "skill": "${id}" }, { "skill": "jab" }]
    }
  }
}`);

test('a pack may name its own things as JavaScript names properties', () => {
  const words = [...INHERITED, ...OTHER_PROPERTIES];
  words.forEach((_, first) => {
    const [stat, other, resource, type, row, id] = [...words.slice(first), ...words];
    const game = gameWith({ stat, other, resource, type, row, id: first === 0 ? '__proto__' : id });
    expect(checkCatalog(catalogOf(game))).toEqual([]);
    expect(explain({ build: 'hero', with: [] }, catalogOf(game)).members).toHaveLength(1);
    // Three uses, of 2 x (30 + 0 + 2 + 5 + 30) and then twice 2 x (40 + 1 + 2 + 5 + 30), and one jab of 2.
    expect(play(game).dealt).toBeCloseTo(134 + 2 * 156 + 2);
  });
});

test.each(['stats', 'resources', 'damageTypes'])('__proto__ is no word for one of its %s', (section) => {
  const [fault] = catalogOf(JSON.parse(`{ "${section}": { "__proto__": {} } }`)).diagnostics;
  expect(fault!.message).toMatch(/starts with a letter/);
});

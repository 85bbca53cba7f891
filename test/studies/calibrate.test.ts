import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { packVersion, readLogMap } from '@quintain/catalog';
import { calibrationRequestSchema, logRequestSchema } from '@quintain/contracts';
import { readLog, writeLog } from '@quintain/sheets';
import { calibrate, fightLog, replay } from '@quintain/studies';
import { expect, test } from 'vitest';
import { packWith } from '../service/pack';

const packsOf = (text) => ({
  content: { files: { 'pack.yaml': text }, version: packVersion({ 'pack.yaml': text }) },
});
const YARD = packsOf(JSON.stringify(packWith({ jab: 100 })));
const DUEL = packsOf(readFileSync('scripts/bench/packs/duel.yaml', 'utf8'));
const DUELIST = { build: 'fencer', encounter: 'bout', set: { 'encounters.bout.duration': '60s' } };

const summary = (text, map = '') => {
  const bytes = Buffer.from(text);
  const chunks = [bytes.subarray(0, 101), bytes.subarray(101)];
  return readLog('log', Readable.from(chunks), readLogMap({ name: 'map.yaml', text: map }));
};
const judged = async (text, asked = {}, packs = YARD, map = '') =>
  calibrate(
    calibrationRequestSchema.parse({ build: 'steady', encounter: 'yard', iterations: 200, ...asked }),
    await summary(text, map),
    packs,
  );
const differing = ({ checks }) =>
  checks.filter(({ verdict }) => verdict === 'differs').map(({ skill, figure }) => `${skill} ${figure}`);
const tenRows = (row) => Array.from({ length: 10 }, (_, index) => `${row(index + 1)}\n`).join('');
const steady = (amount) => `fight,time,skill,amount\n${tenRows((time) => `1,${time},jab,${amount}`)}`;
const duelLog = (asked) => fightLog(logRequestSchema.parse({ ...DUELIST, fights: 30, ...asked }), DUEL);

test('a log agrees, or differs in the figures that are off', async () => {
  expect(await judged(steady(100))).toMatchObject({
    verdict: 'agrees',
    checks: [
      { skill: 'jab', part: null, figure: 'rate', logged: 60, simulated: 60 },
      { figure: 'meanHit', logged: 100, simulated: 100 },
      { figure: 'dps', logged: 100, simulated: 100 },
    ],
  });
  expect(differing(await judged(steady(120)))).toEqual(['jab meanHit', 'jab dps']);
  expect(differing(await judged(steady(100).replaceAll('jab', 'kick')))).toEqual([
    'jab rate',
    'jab dps',
    'kick rate',
    'kick dps',
  ]);
});

test.each([
  [
    'semicolons and decimal commas',
    `Fight;Time;Skill;Amount\r\n${tenRows((time) => `a;${time},000;Jab;100,0\r`)}`,
    '',
  ],
  [
    'a title, and units',
    `My log\n\nfight,time (ms),skill,amount\n${tenRows((time) => `1,${time}000,jab,100`)}`,
    '',
  ],
  [
    'JSON Lines',
    tenRows((time) =>
      JSON.stringify({ fight: 1, time, skill: 'jab', amount: 100, ...(time > 5 && { crit: false }) }),
    ),
    '',
  ],
  [
    "a monster's rows, and misses",
    `fight,time,source,skill,amount\n${tenRows((time) => `1,0:${String(time).padStart(2, '0')},me,jab,100\n1,1,post,bite,5\n1,1,me,jab,`)}`,
    '',
  ],
  ['a short fight', steady(100).split('\n').slice(0, 5).join('\n'), ''],
  [
    'a map',
    `Tick,Event,Ability,Dmg\n${tenRows((time) => `${time * 30},hit,17,100\n${time * 30},heal,3,9`)}`,
    '{ only: { Event: hit }, columns: { Tick: { path: time, scale: 1/30 }, Ability: { path: skill, values: { 17: jab } }, Dmg: amount } }',
  ],
])('reads %s', async (_, text, map) => {
  const { verdict, checks } = await judged(text, {}, YARD, map);
  expect([verdict, checks[0].logged, checks.at(-1).logged]).toEqual(['agrees', 60, 100]);
});

test.each([
  ['fight,time,ability,amount\n1,1,jab,5\n', 'no column for skill'],
  ['fight,time,skill,amount\n1,1,jab,1,250\n', 'Row 2: It has 5 cells under 4 headings'],
  ['fight,time,skill,amount\n1,1,jab,"1,250"\n', 'could mean 1.25 or 1250'],
  ['fight,time,skill,amount\n1,1,jab,-5\n', 'Row 2: "-5", under amount, is not a number of 0 or more'],
  ['fight,time,skill,amount,crit\n1,1,jab,5,maybe\n', 'is not true or false'],
  ['time,skill,amount\n9,jab,5\n1,jab,5\n', 'Row 3: Time goes back'],
  ['fight,time,skill,amount\n', 'no row with damage'],
  ['{"time":1,"skill":"jab","amount":5}\n{"time":\n', 'Row 2: It is not JSON'],
])('refuses %j', async (text, message) => {
  await expect(summary(text)).rejects.toThrow(message);
});

test("a written log holds all of a fight's damage, in either format", async () => {
  const rows = duelLog({ fights: 1, iteration: 3 });
  const { dps, duration } = replay({ ...DUELIST, seed: 1, iteration: 3 }, DUEL);
  expect(rows.reduce((sum, { amount }) => sum + amount, 0)).toBeCloseTo(dps * duration, 6);
  expect(await summary(writeLog(rows, 'jsonl'))).toEqual(await summary(writeLog(rows, 'csv')));
});

test('luck is allowed for, and a skill that hits harder is named', async () => {
  for (const seed of [11, 12, 13])
    expect(differing(await judged(writeLog(duelLog({ seed }), 'csv'), DUELIST, DUEL))).toEqual([]);
  const rows = duelLog({ seed: 11 });
  const { skill } = rows[0];
  const harder = rows.map((row) => (row.skill === skill ? { ...row, amount: row.amount * 1.1 } : row));
  expect(new Set(differing(await judged(writeLog(harder, 'csv'), DUELIST, DUEL)))).toEqual(
    new Set([`${skill} meanHit`, `${skill} dps`]),
  );
});

// In 10 s the caller jabs 10 times, its wolf bites 20 times, and its friend kicks 10 times.
const PACK_OF_WOLVES = packsOf(`
skills:
  jab: { form: strike, time: 1s, damage: { physical: 100 } }
  kick: { form: strike, time: 1s, damage: { physical: 70 } }
  bite: { form: strike, time: 500ms, damage: { physical: 10 } }
  call: { name: Call Wolf, form: summon, lane: pet, lands: start, cooldown: 1h, summon: { monster: wolf } }
monsters:
  wolf: { name: Dire Wolf, archetype: brute, stats: { life: 100000 }, skills: [{ skill: bite }] }
builds:
  caller: { stats: { life: 100000 }, skills: [{ skill: call }, { skill: jab }] }
  friend: { stats: { life: 100000 }, skills: [{ skill: kick }] }
  foe: { name: The Foe, stats: { life: 100000 }, skills: [{ skill: jab }] }
parties:
  pair: { members: [{ build: caller, at: [0, 0] }, { build: friend, at: [0, 0] }] }
encounters:
  yard: { duration: 10s, waves: [{ monsters: [{ build: foe, at: [1, 0] }] }] }
`);
const huntLog = (wolf, bite = 10) =>
  `time,source,skill,part,amount\n${tenRows(
    (time) =>
      `${time - 0.5},${wolf},${bite}\n${time},${wolf},${bite}\n${time},caller,jab,hit,100\n` +
      `${time},friend,kick,hit,70\n${time},The Foe,jab,hit,100`,
  )}`;
const hunt = (text, asked = {}) => judged(text, { build: 'pair', iterations: 30, ...asked }, PACK_OF_WOLVES);
const subjects = ({ checks }) =>
  [...new Set<string>(checks.map(({ skill, part }) => `${skill} ${part}`))].sort();

test.each([
  ['Dire Wolf #2,bite,hit', 'bite'],
  ['caller,Bite,hit', 'bite'],
  ['caller,Call Wolf,Bite', 'call'],
])("a minion's damage counts as %s, and a rival's does not", async (wolf, skill) => {
  expect(differing(await hunt(huntLog(wolf)))).toEqual([]);
  expect(differing(await hunt(huntLog(wolf, 12)))).toEqual([`${skill} meanHit`, `${skill} dps`]);
});

test("a written log has a minion's skill as a part of the one that summoned it", async () => {
  const rows = fightLog(logRequestSchema.parse({ build: 'pair', encounter: 'yard' }), PACK_OF_WOLVES);
  const result = await hunt(writeLog(rows, 'csv'));
  expect([result.verdict, subjects(result)]).toEqual(['agrees', ['call bite', 'jab hit', 'kick hit']]);
});

test.each([
  [['friend'], ['kick hit']],
  [['caller'], ['jab hit']],
  [['Dire Wolf'], ['bite hit']],
])('the simulation leaves out what the sources %j do', async (source, expected) => {
  const result = await hunt(huntLog('Dire Wolf,bite,hit'), { source });
  expect([result.verdict, subjects(result)]).toEqual(['agrees', expected]);
});

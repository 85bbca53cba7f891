import fc from 'fast-check';
import { kind, named, percent, pick, record, some, time, whole } from './arbitraries';

const STATUSES = ['s0', 's1', 's2', 's3', 's4'];
const SKILLS = ['k0', 'k1', 'k2', 'k3', 'k4'];
const SOURCES = ['a', 'b', 'c'];
const status = pick(...STATUSES);
const skillId = pick(...SKILLS);
const type = pick('physical', 'fire', 'holy');
const resource = pick('rage', 'energy', 'shield', 'mana', 'life');
const place = fc.tuple(whole(-3, 3), whole(-3, 3));
const text = (make, ...parts) => fc.tuple(...parts).map((values) => make(...values));
const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 2 }, rare);
const rarely = (fields) => mostly(fc.constant({}), record({}, fields));
const merged = (...parts) => fc.tuple(...parts).map((maps) => Object.assign({}, ...maps));

// Each of these is mostly between 0 and 100.
const STEADY = ['might', 'power', '10 * level', 'curve(growth, might)', 'rage.max / 2'];
const OF_ACTOR = [
  STEADY,
  ['rage', 'energy', 'shield', 'mana', 'fury', '100 * life.share', '10 * time', '5 * timeLeft'],
  ['20 * enemies', '20 * distance', '30 * minions'],
  ['100 * target.life.share', 'target.rage', 'target.might', 'target.fury', 'target.armor / 5'],
  ['', 'target.'].flatMap((of) => [
    ...STATUSES.flatMap((id) => [`20 * ${of}stacks(${id})`, `min(100, 20 * ${of}remains(${id}))`]),
    `20 * ${of}cooldown(k0)`,
    `20 * ${of}cooldown(k1)`,
  ]),
].flat();
const OF_USE = [...OF_ACTOR, 'spent(rage)', 'spent(mana)', '3 * skillLevel', '100 * critChance'];
const OF_HIT = [...OF_USE, ...['raw', 'dealt', 'wouldDeal'].map((name) => `min(100, ${name})`), '50 * crit'];

const comparison = (names) =>
  text((name, sign, edge) => `${name} ${sign} ${edge}.3`, pick(...names), pick('<', '>='), whole(0, 90));
const condition = (names) =>
  fc.oneof(
    comparison(names),
    text(
      (a, logic, b) => `${a} ${logic} ${b}`,
      comparison(names),
      pick('and', 'or', 'and not'),
      comparison(names),
    ),
    record({ lacks: status }),
    record({ targetLifeBelow: percent(50, 100) }),
  );
const amount = (names) =>
  fc.oneof(
    whole(0, 60),
    text((name, added) => `${name} / 2 + ${added}`, pick(...names), whole(-5, 20)),
    text((holds, a, b) => `if(${holds}, ${a}, ${b})`, comparison(names), pick(...names), whole(0, 30)),
  );
const chance = (names, most = 100) =>
  mostly(
    percent(0, most),
    text((name) => `${name} * ${most / 100}%`, pick(...names)),
  );
const span = (names, least, most) =>
  mostly(
    time(least, most),
    text((name, base) => `${base} + ${name} * 5ms`, pick(...names), time(least, most)),
  );
const damage = fc.dictionary(type, fc.oneof(amount(OF_USE), fc.tuple(whole(0, 5), pick(...OF_USE))), {
  minKeys: 1,
  maxKeys: 2,
  noNullPrototype: true,
});

const partModifier = fc.oneof(
  record(
    {
      stat: pick('damage', 'speed', 'cooldown', 'duration'),
      increased: fc.oneof(percent(-60, 90), chance(OF_ACTOR)),
    },
    { when: condition(OF_ACTOR) },
  ),
  record({ stat: pick('leech', 'critChance'), flat: percent(0, 40) }, { perStack: fc.boolean() }),
  record({ stat: pick('cost'), more: percent(-100, 50) }),
);
const modifier = fc.oneof(
  partModifier,
  record({ stat: pick('might', 'rage', 'shield', 'energyRegen', 'rageRegen'), flat: whole(-20, 40) }),
  record({ stat: pick('armor', 'fury', 'evasion'), flat: pick('rage', 'power', 'energy') }),
  record({ stat: pick('damageTaken', 'moveSpeed'), more: percent(-100, 50), when: condition(OF_ACTOR) }),
  record({ stat: pick('damage', 'might'), more: percent(0, 50), require: fc.constant(['minion']) }),
);

const WITH_HIT = ['hit', 'crit', 'kill', 'miss', 'tick', 'glance', 'dodge'];
const STRUCK = ['struck', 'avoided', 'struck:glance', 'struck:crit'];
const reactionOn = (events, names) => {
  const on = fc.oneof(pick(...events), fc.uniqueArray(pick(...events), { minLength: 1, maxLength: 2 }));
  const gates = rarely({ chance: chance(names), cooldown: time(0, 20), when: condition(names) });
  const whom = pick('self', 'target', 'party');
  const signed = mostly(
    amount(names),
    text((taken) => `-(${taken})`, amount(names)),
  );
  const deed = fc.oneof(
    kind('gain', { resource, amount: signed }, { to: whom }),
    kind('payload', { status }, { to: whom, stacks: whole(1, 3) }),
    kind('trigger', { skill: skillId }),
    kind('recharge', { skill: skillId }, { amount: span(names, 0, 20) }),
    kind('remove', { status }, { count: whole(1, 2), from: pick('self', 'target') }),
    kind('interrupt'),
  );
  return merged(deed, record({ on }), gates);
};
const reaction = fc.oneof(
  reactionOn(WITH_HIT, OF_HIT),
  reactionOn(['begin', 'use', 'hit', 'expire'], OF_USE),
  reactionOn([...STRUCK, 'start', 'death'], OF_ACTOR),
);
const rows = { modifiers: some(modifier, 2), behaviors: some(reaction, 2) };

const lasting = merged(
  record({
    duration: mostly(span(OF_HIT, 1, 50), pick('forever')),
    stacking: pick('refresh', 'stack', 'independent', 'strongest', 'pool'),
    maxStacks: whole(1, 5),
  }),
  rarely({ perCaster: fc.boolean(), diminishes: fc.constant({}) }),
);
const ticking = record(
  { interval: time(2, 15) },
  { ticks: pick('whole'), keepsClock: fc.boolean(), tables: fc.constant(['swing']) },
);
const statusEntry = fc.oneof(
  { arbitrary: merged(lasting, kind('modifier', rows)), weight: 2 },
  merged(lasting, ticking, kind('damageOverTime', { type, amount: amount(OF_HIT) })),
  merged(lasting, ticking, kind('damageOverTime', { type, rate: percent(0, 50) })),
  merged(lasting, ticking, kind('healOverTime', { amount: amount(OF_HIT) })),
  merged(lasting, record({ kind: pick('ward', 'thorns'), type, amount: amount(OF_HIT) })),
  merged(lasting, record({ kind: pick('stun', 'silence', 'root', 'taunt'), duration: time(1, 8) })),
);

const timing = merged(
  record(
    { time: span(OF_USE, 1, 12), applies: some(record({ status }, { chance: chance(OF_USE) }), 2) },
    {
      cooldown: span(OF_USE, 0, 30),
      lane: pick('left', 'right'),
      behaviors: some(reaction, 2),
      cost: fc.dictionary(resource, amount(OF_ACTOR), { maxKeys: 1, noNullPrototype: true }),
    },
  ),
  rarely({ lands: pick('start'), lockout: time(0, 15), charges: whole(1, 3), whileMoving: fc.boolean() }),
  rarely({ pulses: whole(2, 4), stopWhen: condition(OF_USE), pays: pick('end'), followsSpeed: fc.boolean() }),
  rarely({ firstAfter: fc.tuple(time(0, 5), time(5, 20)), modifiers: some(partModifier, 1) }),
);
const hitting = merged(
  fc.oneof(
    record({ form: pick('strike', 'sweep', 'burst', 'dash') }),
    record({ form: pick('projectile') }, { velocity: whole(2, 20), chain: whole(0, 1) }),
  ),
  record({ damage, critChance: chance(OF_ACTOR.slice(0, 10)) }, { tables: fc.subarray(['swing', 'guard']) }),
  rarely({
    hits: whole(1, 3),
    tags: pick(['spell'], ['attack']),
    impact: record({ damage }),
    push: whole(0, 1),
  }),
);
const skill = merged(
  timing,
  fc.oneof(
    { arbitrary: hitting, weight: 4 },
    record({ form: pick('buff') }),
    record({ form: pick('heal'), heal: amount(OF_USE) }),
  ),
);
const listOf = (ids, names = OF_USE) =>
  some(
    fc.oneof(
      {
        arbitrary: merged(
          record({ skill: pick(...ids) }, { when: condition(names) }),
          rarely({ target: pick('weakest', 'farthest') }),
        ),
        weight: 9,
      },
      record({ wait: fc.constant(true), when: comparison(OF_ACTOR) }, { lane: pick('left') }),
    ),
    5,
    2,
  );
const stats = record(
  { life: whole(200, 2500) },
  { might: whole(0, 60), shield: whole(0, 90), armor: whole(0, 500), evasion: whole(0, 500) },
);
const monster = (ids, names?) =>
  record(
    {
      archetype: pick('brute', 'skirmisher', 'archer', 'healer', 'dummy'),
      stats,
      skills: listOf(ids, names),
    },
    { iq: percent(50, 100) },
  );
const regeneration = { every: time(3, 20), delay: time(0, 20) };
const group = merged(
  fc.oneof({ arbitrary: record({ monster: pick('m0', 'm1') }), weight: 4 }, record({ build: pick('b1') })),
  record({ at: place, count: whole(1, 2) }),
);

/** A pack with its own stats, resources, tables, reactions and lanes. It has a party `band` and an encounter `yard`. */
export const randomGame = record({
  balance: fc.constant({ caps: { moreMultipliers: 16, statusPayloads: 8 } }),
  curves: fc.constant({ growth: { 0: 10, 20: 50, 60: 70 } }),
  stats: fc.constant({
    might: { base: 'level + 4', max: 100 },
    power: { base: '2 * might', max: 100 },
    fury: { base: 'rage / 2', max: 100 },
  }),
  damageTypes: record({ holy: record({}, { reduction: chance([...OF_ACTOR, 'min(100, raw)'], 80) }) }),
  resources: record({
    rage: record({ start: whole(0, 100), regen: whole(-5, 15) }, regeneration),
    energy: record({ max: amount(STEADY), regen: whole(0, 30) }, regeneration),
    shield: record(
      { max: whole(0, 50), regen: pick('20% * shield.max'), absorbs: fc.constant(true) },
      regeneration,
    ),
    mana: record({ regen: whole(0, 20) }),
  }),
  tables: record({
    swing: fc.tuple(
      record({ name: pick('dodge'), chance: chance(OF_USE, 30), lands: fc.constant(false) }),
      record({ name: pick('glance'), chance: percent(0, 40), damage: fc.constant(['40%', '80%']) }),
      record({ name: pick('crit'), chance: pick('critChance') }),
    ),
    guard: fc.tuple(record({ name: pick('miss'), chance: chance(OF_USE, 30), lands: fc.constant(false) })),
  }),
  statuses: named(STATUSES, statusEntry),
  skills: merged(
    named(SKILLS, skill),
    record({
      call: record({
        form: pick('summon'),
        cooldown: time(10, 50),
        summon: record({ monster: pick('pet'), count: whole(1, 2) }, { duration: span(OF_USE, 5, 50) }),
      }),
    }),
  ),
  passives: named(SOURCES, record(rows)),
  builds: named(
    ['b0', 'b1'],
    merged(
      record({
        stats,
        skills: listOf([...SKILLS, 'call']),
        passives: fc.subarray(SOURCES),
        startsWith: fc.subarray(STATUSES, { maxLength: 1 }),
      }),
      rarely({ player: record({}, { latency: fc.tuple(time(0, 1), time(1, 3)), mistakes: percent(0, 50) }) }),
    ),
  ),
  parties: named(['band'], record({ members: some(record({ build: pick('b0', 'b1'), at: place }), 2, 1) })),
  monsters: record({
    m0: monster([...SKILLS, 'call']),
    m1: monster(SKILLS),
    pet: monster(SKILLS, ['owner.might', 'owner.rage', 'owner.fury', 'rage']),
  }),
  encounters: named(
    ['yard'],
    record({
      duration: time(30, 150),
      durationSpread: percent(0, 30),
      waves: some(record({ monsters: some(group, 2, 1) }, { start: time(0, 40) }), 2, 1),
      windows: some(
        record({ kind: pick('untargetable', 'forcedMove'), start: time(0, 80), duration: time(1, 20) }),
        2,
      ),
    }),
  ),
});

import fc from 'fast-check';

const pick = fc.constantFrom;
const whole = (min, max) => fc.integer({ min, max });
/** Coarse, so that the two sides often act at the same instant. */
const time = (min, max) => whole(min, max).map((halves) => `${halves * 500}ms`);
const some = (item, maxLength, minLength = 0) => fc.array(item, { minLength, maxLength });
const record = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) });
const named = (ids, entry) => fc.record(Object.fromEntries(ids.map((id) => [id, entry])));

const STATUSES = {
  stunned: { kind: 'stun', duration: '1s', diminishes: {} },
  rooted: { kind: 'root', duration: '2s' },
  hushed: { kind: 'silence', duration: '2s' },
  goaded: { kind: 'taunt', duration: '2s' },
  burning: { kind: 'damageOverTime', type: 'fire', duration: '3s', amount: 30 },
  mending: { kind: 'healOverTime', duration: '3s', amount: 20 },
  warded: { kind: 'ward', duration: '3s', amount: 80 },
  spiked: { kind: 'thorns', duration: '3s', amount: 25, type: 'physical' },
  braced: { kind: 'modifier', duration: '2s', modifiers: [{ stat: 'damageTaken', more: '-40%' }] },
};
const SKILLS = ['k0', 'k1', 'k2', 'k3'];
const status = pick(...Object.keys(STATUSES));
const on = pick('use', 'begin', 'hit', 'kill', 'tick', 'expire', 'struck', 'start', 'death');
const to = pick('self', 'target');

const reaction = fc.oneof(
  record({ kind: pick('payload'), status, to, on }),
  record({ kind: pick('gain'), resource: pick('life', 'mana'), amount: whole(-40, 40), to, on }),
  record({ kind: pick('remove'), status, from: to, on }),
  record({ kind: pick('interrupt'), on }),
  record({ kind: pick('trigger'), skill: pick('bolt'), on }),
);
const timing = {
  cooldown: time(0, 8),
  cost: record({ mana: whole(0, 30) }),
  lands: pick('start', 'end'),
  lane: pick('main', 'side'),
  tags: pick(['spell']),
};
const hitting = { ...timing, push: whole(0, 2), applies: some(record({ status, to }), 2) };
const damage = record({ physical: fc.oneof(whole(20, 120), pick('20 + 10% * target.life', '5% * life')) });
const skill = fc.oneof(
  record({ form: pick('strike', 'sweep', 'burst', 'dash'), time: time(1, 3), damage }, hitting),
  record({ form: pick('projectile'), time: time(1, 3), damage, velocity: pick(4, 8, 'instant') }, hitting),
  record({ form: pick('buff'), time: time(1, 2), applies: some(record({ status }), 2, 1) }, timing),
  record({ form: pick('heal'), time: time(1, 3), heal: whole(20, 90) }, timing),
  record(
    { form: pick('summon'), time: time(1, 2), summon: record({ monster: pick('pet'), limit: whole(1, 2) }) },
    timing,
  ),
);
const when = pick(
  'target.life.share < 60%',
  'target.mana > 50',
  'target.cooldown(k0) > 0',
  'target.casting(k1) > 0',
  'minions == 0',
  'tanking',
);
const duelist = record({
  stats: record({ life: pick(400, 600), manaRegen: pick(10) }),
  skills: some(record({ skill: pick(...SKILLS) }, { when, target: pick('weakest', 'farthest') }), 4, 1).map(
    (list) => [...list, { skill: 'bolt' }],
  ),
  passives: fc.subarray(['a', 'b']),
});

/** Two builds, `red` and `blue`, who leave nothing to luck, and the encounters `vs_red` and `vs_blue`. */
export const randomDuel = record({
  skills: named(SKILLS, skill),
  passives: named(['a', 'b'], record({ behaviors: some(reaction, 2) })),
  builds: named(['red', 'blue'], duelist),
  archetype: pick('brute', 'lurker', 'archer'),
  distance: pick(2, 8, 14),
}).map(({ skills, archetype, distance, ...rest }: any) => {
  const against = (build) => ({ duration: '20s', waves: [{ monsters: [{ build, at: [distance, 0] }] }] });
  return {
    ...rest,
    statuses: STATUSES,
    skills: {
      ...skills,
      bolt: { form: 'projectile', range: 6, velocity: 8, damage: { fire: 40 } },
      bite: { form: 'strike', damage: { physical: 25 } },
    },
    monsters: { pet: { archetype, stats: { life: 150 }, skills: [{ skill: 'bite' }] } },
    encounters: { vs_red: against('red'), vs_blue: against('blue') },
  };
});

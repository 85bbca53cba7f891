import { DAMAGE_TYPES } from '@quintain/model';
import { SPELLS } from '@quintain/mechanics';
import fc from 'fast-check';
import { kind, named, percent, pick, record, some, time, whole } from './arbitraries';

const STATUSES = ['s0', 's1', 's2', 's3', 's4'];
const SKILLS = ['k0', 'k1', 'k2', 'k3'];
const SOURCES = ['a', 'b', 'c'];
const status = pick(...STATUSES);
const type = pick(...DAMAGE_TYPES);
const occasion = pick('use', 'hit', 'crit', 'kill');
const tag = pick('attack', 'spell', 'melee', 'area', 'projectile', 'dot', 'fire');
const place = fc.tuple(whole(-5, 5), whole(-5, 5));
const damage = fc.dictionary(type, fc.tuple(whole(0, 40), whole(40, 90)), {
  minKeys: 1,
  maxKeys: 3,
  noNullPrototype: true,
});
const applied = { chance: percent(0, 100), to: pick('target', 'self', 'party'), on: occasion };

const partModifier = fc.oneof(
  record(
    {
      stat: pick('damage', 'speed', 'cooldown', 'cost', 'duration', 'critChance'),
      increased: percent(-110, 110),
    },
    { require: some(tag, 1) },
  ),
  record({ stat: pick('damage'), more: percent(-100, 100) }, { type, exclude: some(tag, 1) }),
  record({ stat: pick('leech', 'critChance'), flat: percent(0, 60) }),
);
const modifier = fc.oneof(
  partModifier,
  record({ stat: pick('life', 'mana', 'armor', 'moveSpeed', 'damageTaken'), more: percent(-100, 100) }),
  record({ stat: pick('resist'), type, flat: percent(-50, 90) }),
);
const behavior = fc.oneof(
  record({
    kind: pick('pierce', 'fork', 'chain', 'extraProjectiles', 'areaRadius', 'level'),
    value: whole(0, 2),
  }),
  record({
    kind: pick('convert', 'gainAs'),
    from: pick('physical', 'cold'),
    to: pick('fire', 'chaos'),
    value: percent(0, 100),
  }),
  kind('payload', { status }, applied),
  kind('trigger', { skill: pick(...SKILLS), on: occasion }, { chance: percent(0, 100) }),
);
const rule = fc.oneof(
  record({ kind: pick('guardedArc', 'steadyHand', 'bloodPrice') }),
  kind('rewire', { from: pick('spell'), to: pick('melee') }),
);
const rows = { modifiers: some(modifier, 2), behaviors: some(behavior, 1), rules: some(rule, 1) };

const lasting = {
  duration: fc.oneof(time(1, 60), pick('forever')),
  stacking: pick('refresh', 'stack', 'independent', 'strongest'),
  maxStacks: whole(1, 6),
};
const statusEntry = fc.oneof(
  kind('modifier', { ...lasting, ...rows }),
  kind('damageOverTime', { ...lasting, type, rate: percent(0, 80), interval: time(1, 20) }),
  kind('damageOverTime', { ...lasting, type, amount: whole(0, 60) }),
  kind('healOverTime', { ...lasting, amount: whole(0, 40) }),
  kind('ward', { ...lasting, amount: whole(0, 150) }, { type }),
  kind('thorns', { ...lasting, amount: whole(0, 60), type }),
  kind('stun', { ...lasting, duration: time(1, 5) }),
);
const skillFields = {
  applies: some(record({ status }, applied), 2),
  cooldown: time(0, 40),
  cost: record({}, { mana: whole(0, 40), life: whole(0, 40) }),
  consumes: record({ status }, { from: pick('self', 'target'), count: whole(1, 2) }),
};
const hitFields = {
  ...skillFields,
  critChance: percent(0, 100),
  push: whole(0, 2),
  attack: pick('chop', 'stab'),
  impact: record({ form: pick('burst'), damage }),
};
const skill = fc.oneof(
  record({ form: pick('strike', 'sweep', 'burst', 'dash'), time: time(1, 12), damage }, hitFields),
  record(
    { form: pick('projectile'), time: time(1, 12), damage, chain: whole(0, 2) },
    { ...hitFields, velocity: whole(1, 20) },
  ),
  record({ form: pick('buff'), time: time(1, 12) }, skillFields),
);
const when = fc.oneof(
  record({ lacks: status }),
  record({ targetHas: status }),
  record({ manaAbove: percent(0, 100) }),
  record({ lifeBelow: percent(0, 100) }),
);
const list = fc.uniqueArray(
  record(
    {
      skill: fc.oneof(pick(...SKILLS), pick(...SKILLS), pick(...SPELLS.keys())),
      supports: fc.subarray(SOURCES),
    },
    { when },
  ),
  { minLength: 1, maxLength: 4, selector: (listed: any) => listed.skill },
);
const stats = record(
  { life: whole(50, 1500) },
  {
    lifeRegen: whole(0, 20),
    manaRegen: whole(0, 20),
    armor: whole(0, 500),
    evasion: whole(0, 900),
    statusResist: percent(0, 100),
  },
);
const start = fc.oneof(time(0, 100), record({ monster: pick('m0'), lifeBelow: percent(1, 100) }));
const group = record({
  monster: pick('m0', 'm1'),
  at: place,
  count: whole(1, 3),
  scatter: whole(0, 3),
  priority: whole(0, 1),
});

/** A pack that mixes every mechanic, with a party `band` and an encounter `yard`. */
export const randomPack = record({
  balance: fc.constant({ caps: { moreMultipliers: 16, statusPayloads: 8, projectileCounts: 100 } }),
  statuses: named(STATUSES, statusEntry),
  skills: named(SKILLS, skill),
  supports: named(
    SOURCES,
    record({
      scope: pick('skill', 'entity'),
      modifiers: some(partModifier, 2),
      behaviors: some(behavior, 1),
    }),
  ),
  passives: named(SOURCES, record(rows)),
  builds: named(
    ['b0', 'b1'],
    record({
      stats,
      skills: list,
      passives: fc.subarray(SOURCES),
      startsWith: fc.subarray(STATUSES, { maxLength: 1 }),
    }),
  ),
  parties: named(['band'], record({ members: some(record({ build: pick('b0', 'b1'), at: place }), 3, 1) })),
  monsters: named(
    ['m0', 'm1'],
    record(
      {
        archetype: pick('brute', 'skirmisher', 'archer', 'caster', 'healer', 'lurker', 'dummy'),
        stats,
        skills: list,
      },
      { iq: percent(0, 100), aggro: whole(0, 6) },
    ),
  ),
  encounters: named(
    ['yard'],
    record({
      duration: time(10, 200),
      durationSpread: percent(0, 50),
      waves: some(record({ monsters: some(group, 2, 1) }, { start }), 3, 1),
      windows: some(
        record(
          { kind: pick('untargetable', 'forcedMove'), start, duration: time(1, 20) },
          { every: time(10, 50) },
        ),
        2,
      ),
    }),
  ),
});

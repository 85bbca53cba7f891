// Small packs that try to mislead an interval, each in its own way.

type Pack = Record<string, Record<string, unknown>>;

const strike = (physical: number | (number | string)[], more: object = {}): object => ({
  form: 'strike',
  time: '1s',
  damage: { physical },
  ...more,
});
const against = (monster: string, more: object = {}, group: object = {}): Pack['encounters'] => ({
  bout: { duration: '20s', waves: [{ monsters: [{ monster, at: [1, 0], ...group }] }], ...more },
});
const brute = (life: number): object => ({
  archetype: 'brute',
  stats: { life },
  skills: [{ skill: 'maul' }],
});
const JAB = strike([60, 140], { critChance: '25%' });
const BLEED = {
  kind: 'damageOverTime',
  type: 'physical',
  rate: '20%',
  duration: '4s',
  stacking: 'independent',
};

const SWINGS = ['cut', 'chop', 'hack', 'hew', 'lop', 'slash'];
/** The one pack that is judged on its healing. The others go by DPS. */
export const HEALER = 'a healer with a minion';

/** Twenty jabs at a sack, with `changes` laid over it. */
function packWith(changes: Pack, build: object = {}): Pack {
  const pack: Pack = {
    skills: { jab: JAB },
    monsters: { sack: { archetype: 'dummy' } },
    encounters: against('sack'),
    passives: { edge: { modifiers: [{ stat: 'speed', increased: '0%' }] } },
    builds: { hero: { skills: [{ skill: 'jab' }], passives: ['edge'], ...build } },
  };
  for (const [section, entries] of Object.entries(changes)) pack[section] = { ...pack[section], ...entries };
  return pack;
}

function withProc(chance: string, damage: number, on = 'hit'): Pack {
  return packWith(
    {
      skills: { nova: strike(damage) },
      passives: { spark: { behaviors: [{ kind: 'trigger', skill: 'nova', on, chance }] } },
    },
    { passives: ['edge', 'spark'] },
  );
}

const gamble = (cooldown: string): object =>
  strike(100, { cooldown, critChance: '0.01%', modifiers: [{ stat: 'critMultiplier', flat: '100000%' }] });

function withJackpot(cooldown: string, changes: Pack = {}): Pack {
  return packWith(
    { skills: { gamble: gamble(cooldown) }, ...changes },
    { skills: [{ skill: 'gamble' }, { skill: 'jab' }] },
  );
}

/** Jabs whose crits in a row are counted, with some rule that reads the count. */
function withStreak(jab: object, changes: Pack = {}, build?: object): Pack {
  const streak = {
    kind: 'modifier',
    duration: '1.5s',
    stacking: 'stack',
    maxStacks: 12,
    modifiers: [{ stat: 'armor', flat: 1 }],
  };
  const applies = [{ status: 'streak', to: 'self', on: 'crit' }];
  return packWith(
    {
      ...changes,
      statuses: { streak, ...changes.statuses },
      skills: { jab: { ...JAB, applies, ...jab }, ...changes.skills },
    },
    build,
  );
}

function withFinisher(damage: number, jab: object = {}): Pack {
  const finisher = { skill: 'finisher', when: { stacksAtLeast: { status: 'streak', count: 7 } } };
  return withStreak(
    jab,
    { skills: { finisher: strike(damage, { cooldown: '60s' }) } },
    { skills: [finisher, { skill: 'jab' }] },
  );
}

/** The patch whose difference is measured. It changes how many jabs fit, so the plain pairing leaves some noise. */
export const HASTE = { 'passives.edge.modifiers.0.increased': '30%' };

export const LUCK_PACKS: Readonly<Record<string, Pack>> = {
  'rolls and crits': packWith({}),
  'evasion, a proc and a bleed': packWith({
    statuses: { bleed: BLEED },
    skills: { jab: { ...JAB, applies: [{ status: 'bleed', chance: '30%' }] } },
    monsters: { sack: { archetype: 'dummy', stats: { evasion: 300, armor: 500 } } },
  }),
  'a varied length': packWith({ encounters: against('sack', { durationSpread: '30%' }) }),
  'a boss that dies': packWith({ monsters: { sack: { archetype: 'dummy', stats: { life: 1500 } } } }),
  'a crowd': packWith({
    monsters: { sack: { archetype: 'dummy', stats: { life: 180 } } },
    encounters: against('sack', {}, { count: 8 }),
  }),
  'a death in every other fight': packWith(
    { skills: { maul: strike([20, 80]) }, monsters: { ogre: brute(1e6) }, encounters: against('ogre') },
    { stats: { life: 1000 } },
  ),
  // Before the first jab, so that the fight's DPS is 0.
  'a death in 3,000 fights': packWith(
    {
      balance: { critMultiplier: '300%' },
      skills: { maul: strike(400, { time: '0.5s', cooldown: '60s', critChance: '0.03%' }) },
      monsters: { ogre: brute(1e6) },
      encounters: against('ogre'),
    },
    { stats: { life: 1000 } },
  ),
  'a proc in 500 fights, worth a whole fight': withProc('0.01%', 2000),
  'a proc in 50 fights, worth five': withProc('0.1%', 10_000),
  'a proc in 2,500 fights, worth three': withProc('0.04%', 7000, 'start'),
  'a streak of crits in 2,000 fights, worth a third of one': withFinisher(900),
  'the same among steady jabs, worth two thirds': withFinisher(1600, { damage: { physical: 100 } }),
  // The bleed leaves about as much spread as the margin allows for, which is when the margin gives way.
  'a rare branch of a formula, worth half a fight, beside a bleed': withStreak(
    {
      damage: { physical: '100 + if(stacks(streak) == 7, 1250, 0)' },
      applies: [
        { status: 'streak', to: 'self', on: 'crit' },
        { status: 'bleed', chance: '30%' },
      ],
    },
    { statuses: { bleed: { ...BLEED, rate: '6%' } } },
  ),
  'a buff that hits keep up, and that seven misses end for good': packWith(
    {
      tables: { swing: [{ name: 'miss', chance: '24%', lands: false }] },
      statuses: {
        fervor: { kind: 'modifier', duration: '7.5s', modifiers: [{ stat: 'damage', more: '200%' }] },
      },
      skills: {
        jab: strike([60, 140], {
          tables: ['swing'],
          behaviors: [
            { kind: 'payload', on: 'hit', status: 'fervor', to: 'self', when: 'stacks(fervor) > 0' },
          ],
        }),
      },
      passives: { zeal: { behaviors: [{ kind: 'payload', on: 'start', status: 'fervor', to: 'self' }] } },
    },
    { passives: ['edge', 'zeal'] },
  ),
  'a pool that crits refill, and that seldom runs dry': packWith({
    resources: { focus: { max: 200, start: 64 } },
    skills: {
      jab: strike([60, 140], {
        critChance: '72%',
        cost: { focus: 10 },
        behaviors: [{ kind: 'gain', on: 'crit', resource: 'focus', amount: 40 }],
      }),
    },
  }),
  'a crit in 1,000 fights, worth fifty': withJackpot('2s'),
  'a crit in 5,000 fights, worth fifty': withJackpot('10s'),
  'the same against a boss with life to spare': withJackpot('10s', {
    monsters: { sack: { archetype: 'dummy', stats: { life: 1e6 } } },
  }),
  'a rare, huge crit among common ones, against overkill': packWith(
    {
      skills: {
        gamble: gamble('2s'),
        jab: strike(['60 + if(time.share > 80%, 200, 0)', '140 + if(time.share > 80%, 200, 0)'], {
          critChance: '25%',
          applies: [{ status: 'bleed' }],
        }),
      },
      statuses: { bleed: BLEED },
      monsters: { sack: { archetype: 'dummy', stats: { life: 6000 } } },
    },
    { skills: [{ skill: 'gamble' }, { skill: 'jab' }] },
  ),
  'hit tables with over 30 controls, and a rare row': packWith(
    {
      resources: { rage: { max: 100, start: 0 } },
      tables: {
        swing: [
          { name: 'miss', chance: '15% - rage * 0.1%', lands: false },
          { name: 'glance', chance: '30%', damage: ['50%', '80%'] },
          { name: 'crush', chance: '0.02%', damage: '1500%' },
          { name: 'crit', chance: '20% + rage * 0.2%' },
        ],
      },
      skills: Object.fromEntries(
        SWINGS.map((id, index) => [
          id,
          strike([40 + 20 * index, 140], {
            tables: ['swing'],
            cooldown: '5s',
            behaviors: [{ kind: 'gain', on: 'crit', resource: 'rage', amount: 10 }],
          }),
        ]),
      ),
    },
    { skills: SWINGS.map((skill) => ({ skill })) },
  ),
  'crits that feed a stacking burn': packWith({
    tables: { spell: [{ name: 'crit', chance: '20%' }] },
    statuses: {
      ignite: {
        kind: 'damageOverTime',
        type: 'fire',
        rate: '30%',
        duration: '3s',
        stacking: 'stack',
        maxStacks: 9,
      },
    },
    skills: { jab: strike([60, 140], { tables: ['spell'], applies: [{ status: 'ignite', on: 'crit' }] }) },
  }),
  'a rival, with latency and mistakes': packWith(
    {
      skills: { slam: strike([100, 300], { cooldown: '4s' }) },
      encounters: { bout: { duration: '20s', waves: [{ monsters: [{ build: 'hero', at: [1, 0] }] }] } },
    },
    {
      stats: { life: 1200 },
      player: { latency: [0, '0.3s'], mistakes: '10%' },
      skills: [{ skill: 'slam' }, { skill: 'jab' }],
    },
  ),
  [HEALER]: packWith(
    {
      skills: {
        maul: strike([20, 80]),
        mend: { form: 'heal', time: '1s', cooldown: '3s', heal: [60, 140], critChance: '20%' },
        call: { form: 'summon', cooldown: '60s', summon: { monster: 'wolf' } },
      },
      monsters: { ogre: brute(1e6), wolf: brute(300) },
      encounters: against('ogre'),
    },
    { stats: { life: 1000 }, skills: ['call', 'mend', 'jab'].map((skill) => ({ skill })) },
  ),
};

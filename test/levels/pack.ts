const post = (monster, duration = '20s') => ({ duration, waves: [{ monsters: [{ monster, at: [1, 0] }] }] });

/** One swing a second for 10 a level, doubled by an axe from level 20. So a post falls in 8 seconds, and then in 4. */
export const LEVELING = {
  skills: { swing: { form: 'strike', time: '1s', damage: { physical: '10 * level' } } },
  items: { axe: { slot: 'hand', modifiers: [{ stat: 'damage', more: '100%' }] } },
  monsters: {
    post: { archetype: 'dummy', stats: { life: '80 * level' } },
    stump: { archetype: 'dummy', level: 5, stats: { life: '80 * level' } },
  },
  encounters: { yard: post('post'), woods: post('stump') },
  builds: {
    squire: { skills: [{ skill: 'swing' }], items: [{ id: 'axe', when: 'level >= 20' }] },
    veteran: { level: 3, skills: [{ skill: 'swing' }] },
  },
};

export const SQUIRE = { build: 'squire', encounter: 'yard' };
export const AXE = 'items.axe.modifiers.0.more';

const duelist = (life, skill) => ({ stats: { life }, skills: [{ skill }] });
const strike = (damage, rest = {}) => ({
  form: 'strike',
  time: '1s',
  range: 20,
  damage: { physical: damage },
  ...rest,
});

/** All strike each second. `twin` is `knight` again, `giant` outlasts both, and `wall` can neither win nor lose. */
export const DUELISTS = {
  skills: { cut: strike(100), poke: strike(0.01), gamble: strike(100, { critChance: '50%' }) },
  builds: {
    knight: duelist(300, 'cut'),
    twin: duelist(300, 'cut'),
    giant: duelist(400, 'cut'),
    wall: duelist(1e9, 'poke'),
    gambler: duelist(150, 'gamble'),
  },
};

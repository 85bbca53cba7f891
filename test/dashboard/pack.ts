/**
 * No luck anywhere, so each figure follows from the rules: ten jabs in ten seconds make a skill's damage its
 * DPS. `boxer` deals 50 × 1.2 × 1.5 = 90, `novice` 50 and `twin` 50.
 */
export function plainPack({ jab = 50, name = (id: string) => id } = {}) {
  const [boxer, yard, post, heft, charm, skill, sting, nightly] = [
    'boxer',
    'yard',
    'post',
    'heft',
    'charm',
    'jab',
    'sting',
    'nightly',
  ].map(name);
  return {
    statuses: { [sting]: { kind: 'stun', duration: '0.1s' } },
    skills: {
      [skill]: {
        name: skill,
        form: 'strike',
        tags: ['attack'],
        time: '1s',
        damage: { physical: jab },
        applies: [{ status: sting }],
      },
    },
    supports: { [heft]: { modifiers: [{ stat: 'damage', more: '20%' }] } },
    items: { [charm]: { slot: 'neck', modifiers: [{ stat: 'damage', increased: '50%' }] } },
    monsters: { [post]: { archetype: 'dummy' } },
    encounters: {
      [yard]: { name: yard, duration: '10s', waves: [{ monsters: [{ monster: post, at: [1, 0] }] }] },
    },
    builds: {
      [boxer]: { name: boxer, skills: [{ skill, supports: [heft] }], items: [charm] },
      novice: { skills: [{ skill }] },
      twin: { skills: [{ skill }] },
    },
    suites: {
      [nightly]: {
        builds: [boxer],
        encounters: 'all',
        tolerance: '1%',
        baseline: 'released',
        maxIterations: 1000,
      },
    },
  };
}

export const HEFT = 'supports.heft.modifiers.0.more';
export const BOXER = { build: 'boxer', encounter: 'yard', iterations: 200 };

/**
 * The same figures, with a name for each id. `gambler` deals 50 on average too, with luck in it, and `zealot` starts
 * with a status that doubles its 50.
 */
export function namedPack({ jab = 50, limits = [80, 100], boxer = 'The Boxer' } = {}): any {
  const plain = plainPack({ jab });
  const strike = { form: 'strike', tags: ['attack'], time: '1s' };
  const damage = (change) => [{ stat: 'damage', ...change }];
  return {
    ...plain,
    statuses: {
      ...plain.statuses,
      zeal: { name: 'Burning Zeal', kind: 'modifier', duration: '1min', modifiers: damage({ more: '100%' }) },
    },
    skills: {
      jab: { ...plain.skills.jab, name: 'Quick Jab' },
      dice: { ...strike, name: 'Dice', damage: { fire: [10, 90] } },
    },
    supports: {
      heft: { ...plain.supports.heft, name: 'Heft' },
      might: { name: 'Might', modifiers: damage({ more: '50%' }) },
    },
    items: {
      charm: { ...plain.items.charm, name: 'Lucky Charm' },
      torc: { name: 'Gold Torc', slot: 'neck', modifiers: damage({ increased: '100%' }) },
    },
    encounters: { yard: { ...plain.encounters.yard, name: 'The Yard' } },
    builds: {
      boxer: { ...plain.builds.boxer, name: boxer },
      heir: { name: 'The Heir', extends: 'boxer' },
      gambler: { name: 'The Gambler', skills: [{ skill: 'dice' }] },
      zealot: { name: 'The Zealot', skills: [{ skill: 'jab' }], startsWith: ['zeal'] },
    },
    suites: {
      nightly: { ...plain.suites.nightly, name: 'Nightly', assert: [{ metric: 'dps', between: limits }] },
    },
  };
}

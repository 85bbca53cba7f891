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

/** `steady` deals exactly 50 a second. `gambler` has luck in it, and an id that Postgres cannot hold as text. */
const ODD_ID = 'odd\u0000\ud800é';

export function packWith({ jab = 50, heft = '20%' } = {}) {
  return {
    skills: {
      jab: { form: 'strike', tags: ['attack'], time: '1s', damage: { physical: jab } },
      [ODD_ID]: {
        form: 'strike',
        tags: ['attack'],
        time: '0.3s',
        critChance: '25%',
        damage: { fire: [10, 90] },
      },
    },
    supports: {
      heft: { modifiers: [{ stat: 'damage', more: heft }] },
      haste: { modifiers: [{ stat: 'speed', increased: '10%' }] },
    },
    items: { charm: { slot: 'neck', modifiers: [{ stat: 'damage', increased: '30%' }] } },
    monsters: { post: { archetype: 'dummy' } },
    encounters: {
      yard: { duration: '10s', waves: [{ monsters: [{ monster: 'post', at: [1, 0] }] }] },
      marathon: { extends: 'yard', duration: '10min' },
    },
    builds: {
      steady: { skills: [{ skill: 'jab' }] },
      gambler: { skills: [{ skill: ODD_ID, supports: ['heft'] }], items: ['charm'] },
    },
  };
}

export const PACK = packWith();
export const HEFT = 'supports.heft.modifiers.0.more';

/** A sweep of `count` cells of the gambler. */
export function heftSweep(count: number, rest = {}) {
  const axes = [{ path: HEFT, from: '1%', to: `${count}%`, step: '1%' }];
  return { builds: ['gambler'], encounters: ['yard'], axes, iterations: 250, ...rest };
}

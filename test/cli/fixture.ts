import { folderWith } from './quintain';

/**
 * `smith` lands one blow a second: 100 x (1 + 50%) x (1 + 20%) = 180 DPS in every fight.
 * `gambler` rolls its damage, so its fights differ.
 */
export const FORGE = {
  skills: {
    hammer: { form: 'strike', time: '1s', damage: { physical: 100 } },
    dice: { form: 'strike', time: '1s', damage: { fire: [0, 200] }, critChance: '20%' },
  },
  supports: { tempered: { modifiers: [{ stat: 'damage', more: '20%' }] } },
  items: { apron: { slot: 'body', modifiers: [{ stat: 'damage', increased: '50%' }] } },
  builds: {
    smith: { skills: [{ skill: 'hammer', supports: ['tempered'] }], items: ['apron'] },
    gambler: { skills: [{ skill: 'dice' }], items: ['apron'] },
  },
  monsters: { anvil: { archetype: 'dummy' } },
  encounters: { shift: { duration: '10s', waves: [{ monsters: [{ monster: 'anvil', at: [1, 0] }] }] } },
};

/** A file that adds a status of 10% increased damage a stack. */
export const GLOW = {
  'glow.json': {
    statuses: {
      glow: {
        kind: 'modifier',
        duration: '5s',
        stacking: 'stack',
        modifiers: [{ stat: 'damage', increased: '10%' }],
      },
    },
  },
};

export const MORE = 'supports.tempered.modifiers.0.more';

/** A folder that holds the forge and these further files. */
export function forge(files = {}) {
  return folderWith({ 'forge.json': FORGE, ...files });
}

export function matchup(build = 'smith', content = forge()) {
  return ['--content', content, '--build', build, '--encounter', 'shift'];
}

export function sweepFile(sweep = {}) {
  const axes = [{ path: MORE, values: ['0%', '100%'] }];
  const whole = { builds: ['smith'], encounters: ['shift'], axes, iterations: 10, ...sweep };
  return `${folderWith({ 'sweep.json': whole })}/sweep.json`;
}

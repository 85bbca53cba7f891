import { more } from '../studies/fixtures';

export const HONE = 'supports.hone.modifiers.0.more';

/** Twenty jabs of 50 in ten seconds. The monk deals 100 DPS, and the abbot that much again times his support. */
export function dojo(suite = {}, hone = '20%', extra = {}) {
  const pack = {
    skills: { jab: { form: 'strike', tags: ['attack'], time: '0.5s', damage: { physical: 50 } } },
    supports: { hone: more(hone) },
    monsters: { straw: { archetype: 'dummy' } },
    encounters: {
      yard: { labels: ['boss'], duration: '10s', waves: [{ monsters: [{ monster: 'straw', at: [1, 0] }] }] },
    },
    builds: {
      monk: { skills: [{ skill: 'jab' }] },
      abbot: { labels: ['melee', 'late'], skills: [{ skill: 'jab', supports: ['hone'] }] },
    },
    suites: suite ? { nightly: suite } : {},
  };
  for (const [section, entries] of Object.entries<object>(extra))
    pack[section] = { ...pack[section], ...entries };
  return pack;
}

export const RUNS = '/v1/suites/nightly/runs';
export const PATIENT = { timeout: 40_000, interval: 100 };

// The figures are those of wowsims/classic (https://github.com/wowsims/classic, MIT) at commit d8ba5c7, over 100,000
// fights of the same rules.
import { expect, test } from 'vitest';
import { quintain, quintainJson } from '../cli/quintain';

const KITS = {
  warrior: {
    dps: 307.66,
    abilities: {
      mainHand: 97.67,
      offHand: 70.6,
      bloodthirst: 51.32,
      whirlwind: 22.42,
      heroicStrike: 26.34,
      execute: 39.31,
    },
    uptimes: { flurry: 0.669, heroicStrikeQueued: 0.114 },
  },
  mage: {
    dps: 456.89,
    abilities: { fireball: 270.94, burn: 6.8, scorch: 42.27, fireBlast: 75.68, ignite: 61.2 },
    uptimes: { vulnerability: 0.989, burn: 0.725, ignite: 0.29 },
  },
  warlock: {
    dps: 367.25,
    abilities: { shadowBolt: 243.32, corruption: 64.54, drainLife: 16.71, melee: 35.3, lashOfPain: 7.38 },
    uptimes: { corruption: 0.893, drainLife: 0.145, vulnerability: 0.263, trance: 0.041 },
  },
};

test.each(Object.entries(KITS))(
  'the %s kit deals what wowsims says',
  async (kit, { dps, abilities, uptimes }) => {
    const content = `--content=examples/kits/${kit}.yaml`;
    expect((await quintain('check', '--strict', content)).status).toBe(0);
    const options = `--build=${kit} --encounter=boss --iterations=3000 --threads=1 --no-provenance`;
    const { json: result } = await quintainJson('simulate', content, ...options.split(' '));

    expect(Math.abs(result.dps.mean / dps - 1)).toBeLessThan(0.01);
    const dealt = {};
    for (const { skill, part, dps: own } of result.breakdown) {
      const ability = part === 'hit' ? skill : part;
      dealt[ability] = (dealt[ability] ?? 0) + own;
    }
    expect(Object.keys(dealt).sort()).toEqual(Object.keys(abilities).sort());
    for (const [ability, peer] of Object.entries(abilities))
      expect(Math.abs(dealt[ability] - peer), ability).toBeLessThan(Math.max(0.6, 0.03 * peer));
    for (const [status, peer] of Object.entries(uptimes))
      expect(
        Math.abs(result.uptimes.find((row) => row.status === status).uptime - peer),
        status,
      ).toBeLessThan(0.01);
  },
);

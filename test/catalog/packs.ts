import { loadCatalog, parsePack } from '@quintain/catalog';
import { Refusal } from '@quintain/model';

/** A sound pack with one of nearly everything. */
export const SAMPLE = `# The river crossing
balance:
  critMultiplier: 175% # raised for the spring patch
  caps: { moreMultipliers: 5 }
tags: [spear]
attacks:
  thrust: { damage: 110% }
spells:
  spark: { power: 42 }
statuses:
  soaked: { kind: modifier, duration: 4s, modifiers: [{ stat: moveSpeed, more: -20% }] }
  bleed: { kind: damageOverTime, type: physical, amount: 12.5, duration: 3s }
skills:
  # The bread and butter
  jab:
    name: Quick Jab
    form: strike
    attack: thrust
    tags: [spear]
    time: 500ms # keep under a second
    damage: { physical: [40, 60] }
    sound: jab.ogg
    applies:
      - { status: bleed, chance: 25% }
  splash:
    form: projectile
    cooldown: 3s
    cost:
      mana: 1200
    damage: { cold: 90 }
    impact: { radius: 1.5, damage: { cold: 30 }, applies: [{ status: soaked }] }
supports:
  heft:
    modifiers:
      - stat: damage
        more: 30%
      # The price of it
      - stat: speed
        more: -7.5%
items:
  pike: { slot: hands, weapon: { damage: { physical: [10, 20] } } }
classes:
  warden: { stats: { life: 1500, resist: { cold: 10% } } }
passives:
  footing: { class: warden, rules: [{ kind: steadyHand }] }
imprints:
  tide: { behaviors: [{ kind: convert, from: physical, to: cold, value: 25% }] }
affixes:
  slick: { modifiers: [{ stat: evasion, flat: 200 }] }
monsters:
  eel: { archetype: brute, stats: { life: 800 }, skills: [{ skill: jab }] }
  old_eel: { extends: eel, stats: { armor: 50 } }
builds:
  ferryman:
    class: warden
    stats: { mana: 5000 }
    skills:
      - { skill: splash, when: { targetLacks: soaked } }
      - { skill: jab, level: 12, supports: [heft] }
    items: [pike]
  veteran: { extends: ferryman, passives: [footing], imprints: [tide] }
parties:
  crew: { members: [{ build: ferryman, at: [0, 1] }, { build: veteran, at: [0, -1] }] }
encounters:
  ford:
    duration: 1min
    waves:
      - monsters: [{ monster: eel, at: [4, 0], count: 3 }]
      - { start: { monster: eel, lifeBelow: 50% }, affixes: [slick], monsters: [{ monster: old_eel, at: [6, 0] }] }
suites:
  weekly:
    builds: [ferryman, crew]
    assert: [{ metric: winRate, atLeast: 90% }]
`;

export function catalogOf(pack, overrides?) {
  return loadCatalog(parsePack(typeof pack === 'string' ? { 'pack.yaml': pack } : pack), overrides);
}

/** The diagnostics of the refusal that this must throw. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return error.diagnostics;
    throw error;
  }
  throw new Error('It was not refused.');
}

export function brief(diagnostics) {
  return diagnostics.map(({ code, path }) => `${code} ${path}`);
}

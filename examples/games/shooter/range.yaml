monsters:
  plate: { name: Steel Plate, archetype: dummy }
  target:
    { name: Target, description: As tough as a trooper., archetype: dummy, stats: { life: 100, shield: 100 } }
  raider:
    name: Raider
    archetype: brute
    stats: { life: 120, aim: 40%, headshotChance: 5% }
    skills: [{ skill: pistol }]

skills:
  pistol:
    { name: Pistol, form: projectile, range: 12, time: 0.7s, damage: { physical: 14 }, tables: [bullet] }

encounters:
  plate:
    name: Sustained Fire
    duration: 60s
    durationSpread: 10%
    waves: [{ monsters: [{ monster: plate, at: [4, 0] }] }]
  near: { name: Target at 4, duration: 30s, waves: [{ monsters: [{ monster: target, at: [4, 0] }] }] }
  far: { name: Target at 30, duration: 30s, waves: [{ monsters: [{ monster: target, at: [30, 0] }] }] }
  ambush:
    name: Ambush
    duration: 60s
    waves:
      - monsters: [{ monster: raider, count: 3, at: [18, 0], scatter: 4 }]
      - { start: 15s, monsters: [{ monster: raider, count: 4, at: [0, 18], scatter: 4 }] }

suites:
  balance:
    name: Balance
    description: Each gun has its range, and none is far ahead over a minute.
    assert:
      - { metric: dps, encounter: plate, spread: 30% }
      - { metric: timeToKill, encounter: near, between: [1.5s, 3.2s] }
      - { metric: timeToKill, build: breacher, encounter: far, atLeast: 4s }
      - { metric: winRate, encounter: ambush, atLeast: 75% }

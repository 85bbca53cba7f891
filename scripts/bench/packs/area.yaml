# Twelve targets under sweeps and bursts, each with its own burn and its own debuff.
statuses:
  smolder: { kind: damageOverTime, type: fire, rate: 18%, duration: 3s }
  cracked:
    kind: modifier
    duration: 4s
    modifiers: [{ stat: damageTaken, increased: 15% }]

skills:
  tremor:
    form: burst
    tags: [spell]
    time: 1s
    cooldown: 6s
    radius: 3
    cost: { mana: 25 }
    damage: { physical: [90, 150], fire: [30, 60] }
    applies: [{ status: cracked }]
  reap:
    form: sweep
    attack: slash
    time: 0.6s
    radius: 3
    damage: { physical: [45, 85] }
    critChance: 15%

supports:
  backswing: { behaviors: [{ kind: sweepProfile, value: twin }] }
  cinders: { behaviors: [{ kind: payload, status: smolder, chance: 35% }] }

builds:
  harvester:
    stats: { manaRegen: 5 }
    skills: [{ skill: tremor }, { skill: reap, supports: [backswing, cinders] }]

monsters:
  scarecrow: { archetype: dummy, stats: { armor: 150, evasion: 80, resist: { fire: 15% } } }

encounters:
  field:
    { duration: 90s, waves: [{ monsters: [{ monster: scarecrow, at: [0.5, 0], count: 12, scatter: 2.5 }] }] }

# Projectiles that pierce, fork and chain through waves that walk, shoot back and die.
statuses:
  hobbled:
    kind: modifier
    duration: 2s
    modifiers: [{ stat: moveSpeed, more: -35% }]

skills:
  shatter_shot:
    form: projectile
    tags: [attack]
    time: 0.9s
    cooldown: 3s
    velocity: 18
    damage: { physical: [60, 100] }
    impact: { form: burst, radius: 1.5, damage: { cold: [30, 50] }, applies: [{ status: hobbled }] }
  quick_shot:
    form: projectile
    tags: [attack]
    time: 0.45s
    velocity: 28
    pierce: 1
    damage: { physical: [50, 80] }
    critChance: 12%
  bite: { form: strike, tags: [attack], time: 1.1s, damage: { physical: [8, 14] } }
  sling:
    { form: projectile, tags: [attack], time: 1.6s, range: 9, velocity: 14, damage: { physical: [6, 12] } }

supports:
  splinter: { behaviors: [{ kind: fork, value: 1 }] }
  ricochet: { behaviors: [{ kind: chain, value: 1 }] }
  fan: { behaviors: [{ kind: extraProjectiles, value: 2 }] }

builds:
  ranger:
    stats: { life: 5000, lifeRegen: 60, armor: 150, evasion: 400 }
    skills:
      - { skill: shatter_shot, supports: [fan] }
      - { skill: quick_shot, supports: [splinter, ricochet] }

monsters:
  jackal: { archetype: brute, stats: { life: 900, evasion: 100 }, skills: [{ skill: bite }] }
  slinger: { archetype: archer, stats: { life: 700 }, skills: [{ skill: sling }] }

encounters:
  ambush:
    duration: 120s
    waves:
      - monsters: [{ monster: jackal, at: [11, 0], count: 10, scatter: 3 }]
      - monsters:
          - { monster: jackal, at: [-10, 4], count: 8, scatter: 3 }
          - { monster: slinger, at: [-13, 5], count: 4, scatter: 2 }
      - monsters:
          - { monster: jackal, at: [0, -12], count: 12, scatter: 4 }
          - { monster: slinger, at: [3, 12], count: 4, scatter: 2 }

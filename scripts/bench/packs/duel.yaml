# One target for three minutes: a priority list, a resource, a stacking buff, conversion and two kinds of tick.
statuses:
  poise:
    kind: modifier
    duration: 10s
    modifiers: [{ stat: damage, increased: 45% }, { stat: critChance, flat: 10% }]
  tempo:
    kind: modifier
    duration: 4s
    stacking: stack
    maxStacks: 4
    modifiers: [{ stat: speed, increased: 5% }]
  puncture: { kind: damageOverTime, type: physical, rate: 15%, duration: 6s, stacking: refresh }
  nightshade: { kind: damageOverTime, type: chaos, rate: 8%, duration: 3s, stacking: independent }

skills:
  salute: { form: buff, time: 0.6s, cooldown: 25s, applies: [{ status: poise }] }
  fleche:
    form: strike
    attack: lunge
    time: 0.9s
    cooldown: 5s
    cost: { stamina: 35 }
    damage: { physical: [260, 420] }
    critChance: 12%
    applies: [{ status: puncture }]
  riposte:
    form: strike
    attack: thrust
    time: 0.45s
    damage: { physical: [70, 130] }
    critChance: 15%
    applies: [{ status: tempo, to: self, on: crit }, { status: nightshade, chance: 25% }]

supports:
  rimed_point: { behaviors: [{ kind: convert, from: physical, to: cold, value: 40% }] }
  full_extension: { modifiers: [{ stat: damage, more: 30% }] }
  # No build has this one, so an edit to it reaches no cell.
  spare: { modifiers: [{ stat: damage, more: 10% }] }

items:
  bell_guard: { slot: hands, modifiers: [{ stat: damage, increased: 35%, require: [attack] }] }

builds:
  fencer:
    stats: { staminaRegen: 6, accuracy: 1500 }
    skills:
      - { skill: salute }
      - { skill: fleche, supports: [full_extension] }
      - { skill: riposte, supports: [rimed_point] }
    items: [bell_guard]

monsters:
  statue: { archetype: dummy, stats: { armor: 350, evasion: 120, resist: { cold: 25%, chaos: 10% } } }

encounters:
  bout: { duration: 180s, waves: [{ monsters: [{ monster: statue, at: [1.5, 0] }] }] }
  short_bout: { extends: bout, duration: 30s }

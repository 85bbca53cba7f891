skills:
  cleave:
    name: Cleave
    form: sweep
    attack: slash
    time: 0.7s
    weaponDamage: 100%
    damagePerLevel: 2%
  rallying_roar:
    name: Rallying Roar
    form: buff
    time: 0.4s
    cooldown: 15s
    cost: { stamina: 25 }
    applies: [{ status: rallied }]

supports:
  wide_sweep:
    name: Wide Sweep
    modifiers: [{ stat: damage, more: -10% }]
    behaviors: [{ kind: areaRadius, value: 1 }]
  focused_edge:
    name: Focused Edge
    modifiers: [{ stat: damage, more: 35%, require: [melee] }]
    behaviors: [{ kind: areaRadius, value: -0.5 }]
  open_wounds:
    name: Open Wounds
    behaviors: [{ kind: payload, status: bleeding, chance: 40% }]

statuses:
  rallied:
    kind: modifier
    duration: 6s
    modifiers: [{ stat: speed, increased: 25% }]
  bleeding: { kind: damageOverTime, type: physical, rate: 25%, duration: 4s }

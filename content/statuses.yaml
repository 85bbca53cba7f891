statuses:
  # Boons
  rallied:
    name: Rallied
    kind: modifier
    duration: 6s
    modifiers: [{ stat: speed, increased: 25% }]
  momentum:
    name: Momentum
    kind: modifier
    duration: 2s
    modifiers: [{ stat: damage, increased: 20%, require: [melee] }]
  fury:
    name: Fury
    kind: modifier
    duration: 8s
    stacking: stack
    maxStacks: 3
    modifiers: [{ stat: damage, increased: 15% }]
  keen:
    name: Keen
    kind: modifier
    duration: 6s
    modifiers: [{ stat: critChance, flat: 15% }, { stat: accuracy, increased: 50% }]
  overcharged:
    name: Overcharged
    kind: modifier
    duration: 4s
    stacking: stack
    maxStacks: 3
    modifiers: [{ stat: speed, increased: 5%, require: [spell] }]
  second_wind: { name: Second Wind, kind: healOverTime, amount: 40, duration: 3s }
  blessed: { name: Blessed, kind: ward, amount: 300, duration: forever }
  enraged:
    name: Enraged
    kind: modifier
    duration: forever
    modifiers: [{ stat: damage, more: 30% }, { stat: speed, increased: 20% }]

  # Ailments
  bleeding:
    { name: Bleeding, kind: damageOverTime, type: physical, rate: 25%, from: [physical], duration: 4s }
  ignited: { name: Ignited, kind: damageOverTime, type: fire, rate: 35%, from: [fire], duration: 4s }
  poisoned:
    { name: Poisoned, kind: damageOverTime, type: chaos, rate: 40%, duration: 3s, stacking: independent }
  grave_rot: { name: Grave Rot, kind: damageOverTime, type: chaos, amount: 12, duration: 5s }
  stunned: { name: Stunned, kind: stun, duration: 0.8s }
  shocked:
    name: Shocked
    kind: modifier
    duration: 3s
    modifiers: [{ stat: damageTaken, increased: 15% }]
  sundered:
    name: Sundered
    kind: modifier
    duration: 6s
    modifiers: [{ stat: armor, more: -50% }]
  hobbled:
    name: Hobbled
    kind: modifier
    duration: 3s
    modifiers: [{ stat: moveSpeed, more: -40% }]
  opening:
    name: Opening
    kind: modifier
    duration: 3s
    modifiers: [{ stat: evasion, more: -50% }]

builds:
  breaker:
    name: Breaker
    description: Stacks strength, and changes hammers on the way up.
    class: wanderer
    skills:
      - { skill: leap }
      - { skill: ground_slam, supports: [brutality] }
    items:
      - { id: mallet, when: level < 20 }
      - { id: sledge, when: level >= 20 and level < 45 }
      - { id: anvil_head, when: level >= 45 }
      - ox_belt
      - { id: ox_helm, when: level >= 10 }
    passives: [brawn, { id: colossus, when: level >= 15 }]
  bonecaller:
    name: Bonecaller
    description: Keeps four skeletons up, and throws bones between summons.
    class: wanderer
    skills:
      - { skill: raise_skeletons, supports: [frenzied_servants], when: minions <= 2 }
      - { skill: bone_shard }
    items: [scholars_hood, bone_charm]
    passives: [study, { id: grave_pact, when: level >= 15 }]
  totemist:
    name: Totemist
    description: Plants two totems, which do most of the burning.
    class: wanderer
    skills:
      - { skill: ember_totem, supports: [frenzied_servants], when: minions < 2 }
      - { skill: bone_shard }
    items: [scholars_hood, bone_charm]
    passives: [study, { id: grave_pact, when: level >= 15 }]
  scorcher:
    name: Scorcher
    description: Holds a beam that grows hotter with each pulse.
    class: wanderer
    skills:
      - { skill: searing_beam, supports: [concentration] }
      - { skill: bone_shard }
    items: [scholars_hood, ember_ring]
    passives: [study, { id: kindling, when: level >= 15 }]

skills:
  leap: { name: Leap, form: dash, attack: smash, range: 9, time: 0.5s, cooldown: 3s, weaponDamage: 60% }
  ground_slam:
    name: Ground Slam
    form: sweep
    attack: smash
    radius: 2.5
    arc: 120
    time: weapon.time
    cost: { mana: 3 }
    weaponDamage: 100%
  bone_shard:
    name: Bone Shard
    form: projectile
    tags: [spell]
    velocity: 25
    pierce: 1
    time: 0.8s
    critChance: 5%
    damage: { physical: '0.7 * curve(spell_damage, level)' }
  raise_skeletons:
    name: Raise Skeletons
    form: summon
    time: 1s
    cost: { mana: 20 }
    summon: { monster: skeleton, count: 2, limit: 4 }
  ember_totem:
    name: Ember Totem
    form: summon
    tags: [totem]
    time: 0.6s
    cost: { mana: 15 }
    summon: { monster: ember_totem, limit: 2, duration: 10s }
  searing_beam:
    name: Searing Beam
    description: Eight pulses in two seconds. It breaks off when mana runs low.
    form: burst
    tags: [spell, channel]
    radius: 1.5
    time: 2s
    pulses: 8
    stopWhen: mana < 1
    cost: { mana: 3 + 0.4 * level }
    critChance: 5%
    damage: { fire: '0.3 * curve(spell_damage, level)' }
    applies: [{ status: heat, to: self, on: use }]
    behaviors: [{ kind: gain, on: use, resource: mana, amount: -1 }]

  # What minions do. A minion has its owner's level.
  rusty_chop:
    name: Rusty Chop
    form: strike
    attack: chop
    time: 1s
    damage: { physical: '0.3 * curve(spell_damage, level)' }
  ember_spit:
    name: Ember Spit
    form: burst
    radius: 1.5
    time: 1s
    damage: { fire: '0.65 * curve(spell_damage, level)' }

statuses:
  heat:
    name: Heat
    kind: modifier
    duration: 0.5s
    stacking: stack
    maxStacks: 8
    modifiers: [{ stat: damage, more: 5%, require: [channel] }]

monsters:
  skeleton:
    name: Skeleton
    archetype: brute
    stats: { life: 60 + 10 * level, moveSpeed: 5 }
    skills: [{ skill: rusty_chop }]
  ember_totem:
    name: Ember Totem
    description: A totem is a minion that cannot walk.
    archetype: brute
    stats: { life: 80 + 12 * level, moveSpeed: 0 }
    skills: [{ skill: ember_spit }]

supports:
  brutality:
    name: Brutality
    modifiers: [{ stat: damage, type: physical, more: 25% }, { stat: cost, more: 30% }]
  concentration:
    name: Concentration
    modifiers: [{ stat: damage, more: 25%, require: [area] }]
    behaviors: [{ kind: areaRadius, value: -0.5 }]
  frenzied_servants:
    name: Frenzied Servants
    modifiers: [{ stat: speed, increased: 25%, require: [minion] }, { stat: cost, more: 30% }]

items:
  mallet:
    name: Mallet
    slot: weapon
    weapon: { time: 1s, critChance: 5%, damage: { physical: [26 + 5 * level, 34 + 7 * level] } }
  sledge:
    name: Sledge
    slot: weapon
    weapon: { time: 1.2s, critChance: 5%, damage: { physical: [7 * level, 9 * level] } }
  anvil_head:
    name: Anvil Head
    slot: weapon
    weapon: { time: 1.3s, critChance: 5%, damage: { physical: [9 * level, 11 * level] } }
  ox_belt: { name: Ox Belt, slot: belt, set: ox, modifiers: [{ stat: strength, flat: 15 }] }
  ox_helm: { name: Ox Helm, slot: head, set: ox, modifiers: [{ stat: armor, flat: 6 * level }] }
  scholars_hood: { name: Scholar's Hood, slot: head, modifiers: [{ stat: intellect, flat: 20 }] }
  bone_charm:
    name: Bone Charm
    slot: neck
    modifiers: [{ stat: damage, increased: 20%, require: [minion] }]
  ember_ring: { name: Ember Ring, slot: ring, modifiers: [{ stat: damage, type: fire, increased: 12% }] }

sets:
  ox:
    name: Yoke of the Ox
    bonuses: [{ count: 2, modifiers: [{ stat: strength, increased: 15% }] }]

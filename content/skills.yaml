# What heroes do. Monsters' skills are in monsters.yaml, and the spells' numbers in spells.yaml.
tags: [bow, warcry]

skills:
  # Warden
  cleave:
    name: Cleave
    description: A broad cut through everything in front.
    form: sweep
    attack: slash
    radius: 2
    arc: 160
    time: 0.7s
    cost: { stamina: 4 }
    weaponDamage: 120%
    damagePerLevel: 2%
  dash:
    name: Dash
    description: Closes the gap, point first.
    form: dash
    attack: lunge
    range: 8
    time: 0.25s
    cooldown: 3s
    cost: { stamina: 6 }
    weaponDamage: 70%
    damagePerLevel: 2%
    applies: [{ status: momentum }]
  rallying_roar:
    name: Rallying Roar
    description: The whole party acts faster.
    form: buff
    tags: [warcry]
    time: 0.4s
    cooldown: 15s
    cost: { stamina: 15 }
    applies: [{ status: rallied, to: party }]
  shield_bash:
    name: Shield Bash
    description: Stuns, and so cancels whatever its victim was doing.
    form: strike
    attack: bash
    time: 0.5s
    cooldown: 5s
    cost: { stamina: 10 }
    damage: { physical: [110, 150] }
    damagePerLevel: 3%
    applies: [{ status: stunned }]
  haymaker:
    name: Haymaker
    description: Each hit builds Fury.
    form: strike
    attack: punch
    time: 0.7s
    cost: { stamina: 4 }
    weaponDamage: 80%
    damagePerLevel: 2%
    applies: [{ status: fury, to: self }]
  earthbreaker:
    name: Earthbreaker
    description: Spends all Fury on one blow and its shock wave.
    form: strike
    attack: smash
    time: 0.8s
    cost: { stamina: 12 }
    weaponDamage: 90%
    damagePerLevel: 2%
    impact: { attack: smash, radius: 3, weaponDamage: 60% }
    consumes: { status: fury }
  rend:
    name: Rend
    description: Opens a wound, and splits armor.
    form: strike
    attack: hack
    time: 0.7s
    cooldown: 4s
    cost: { stamina: 8 }
    weaponDamage: 130%
    damagePerLevel: 2%
    applies: [{ status: bleeding }, { status: sundered }]

  # Strider
  quick_stab:
    name: Quick Stab
    description: Each critical hit finds an Opening.
    form: strike
    attack: stab
    time: 0.5s
    cost: { stamina: 3 }
    weaponDamage: 120%
    damagePerLevel: 2%
    applies: [{ status: opening, on: crit }]
  impale:
    name: Impale
    description: Drives home through an Opening.
    form: strike
    attack: thrust
    range: 2.5
    time: 0.7s
    cost: { stamina: 8 }
    weaponDamage: 210%
    damagePerLevel: 2%
    consumes: { status: opening, from: target }
  roundhouse:
    name: Roundhouse
    description: Kicks everything nearby off its feet.
    form: sweep
    attack: kick
    radius: 2.5
    profile: full
    time: 0.5s
    cooldown: 3s
    cost: { stamina: 8 }
    damage: { physical: [90, 130] }
    damagePerLevel: 3%
    applies: [{ status: hobbled }]
  splinter_shot:
    name: Splinter Shot
    description: Passes through its first victim, splits on the next, and each half glances on.
    form: projectile
    attack: thrust
    tags: [bow]
    velocity: 30
    pierce: 1
    fork: 1
    chain: 1
    time: 0.65s
    cost: { stamina: 4 }
    weaponDamage: 105%
    damagePerLevel: 2%
  blast_arrow:
    name: Blast Arrow
    description: Bursts into flame where it strikes.
    form: projectile
    attack: thrust
    tags: [bow]
    velocity: 20
    time: 0.8s
    cost: { stamina: 5 }
    weaponDamage: 70%
    damagePerLevel: 2%
    impact: { radius: 1.5, damage: { fire: [45, 75] }, effectiveness: 50% }
  arrow_rain:
    name: Arrow Rain
    description: Pins down a crowd.
    form: burst
    attack: stab
    tags: [bow]
    radius: 3
    time: 0.9s
    cooldown: 5s
    cost: { stamina: 12 }
    weaponDamage: 170%
    damagePerLevel: 2%
    applies: [{ status: hobbled }]
  venom_dart:
    name: Venom Dart
    description: A light hit. Every dose of its poison runs by itself.
    form: projectile
    attack: stab
    range: 9
    velocity: 25
    time: 0.55s
    cost: { stamina: 3 }
    weaponDamage: 50%
    damage: { chaos: [8, 14] }
    damagePerLevel: 2%
    applies: [{ status: poisoned }]
  take_aim:
    name: Take Aim
    description: A breath that makes the next few seconds count.
    form: buff
    time: 0.3s
    cooldown: 12s
    cost: { stamina: 10 }
    applies: [{ status: keen }]

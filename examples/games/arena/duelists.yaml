# The Chalk Ring: four duelists, each played by a person who takes a moment to react.
balance:
  player: { latency: [0.1s, 0.25s], mistakes: 5% }
  critMultiplier: 200%

classes:
  duelist: { name: Duelist, stats: { manaRegen: 6 } }

builds:
  reaver:
    name: Reaver
    description: Charges in, stuns, and swings an axe.
    class: duelist
    stats: { life: 2000 }
    skills:
      - { skill: charge }
      - { skill: pommel }
      - { skill: finisher }
      - { skill: hew }
    items: [ring_mail]
  frostbinder:
    name: Frostbinder
    description: Roots from afar, and hits a rooted enemy twice as hard.
    class: duelist
    stats: { life: 2100 }
    skills:
      - { skill: ice_shell, when: life.share < 60% }
      - { skill: ice_fetters }
      - { skill: icicle }
    items: [glass_bead]
  houndmaster:
    name: Houndmaster
    description: Shoots from behind a hound.
    class: duelist
    stats: { life: 2000 }
    skills:
      - { skill: whistle, when: minions == 0 }
      - { skill: muzzle_shot, target: strongest }
      - { skill: arrow, target: strongest }
    items: [glass_bead]
  penitent:
    name: Penitent
    description: Outlasts an enemy with heals, unless it is silenced or stunned.
    class: duelist
    stats: { life: 2200 }
    skills:
      - { skill: prayer, when: life.share < 50% }
      - { skill: censure }
      - { skill: flail }
    items: [ring_mail]

skills:
  charge:
    name: Charge
    form: dash
    range: 15
    time: 0.5s
    cooldown: 10s
    damage: { physical: 60 }
    applies: [{ status: dazed, to: target, on: hit }]
  pommel:
    {
      name: Pommel,
      form: strike,
      time: 0.5s,
      cooldown: 6s,
      damage: { physical: 50 },
      applies: [{ status: dazed }],
    }
  hew: { name: Hew, form: strike, attack: chop, time: 1s, critChance: 20%, damage: { physical: [90, 170] } }
  finisher:
    {
      extends: hew,
      name: Finisher,
      when: target.life.share < 25%,
      cooldown: 6s,
      damage: { physical: [200, 300] },
    }

  ice_shell:
    {
      name: Ice Shell,
      form: buff,
      tags: [spell],
      time: 0.5s,
      cooldown: 20s,
      applies: [{ status: ice_shell }],
    }
  ice_fetters:
    name: Ice Fetters
    form: projectile
    tags: [spell]
    range: 15
    time: 0.5s
    cooldown: 8s
    damage: { cold: 40 }
    applies: [{ status: fettered }]
  icicle:
    name: Icicle
    form: projectile
    tags: [spell]
    range: 15
    velocity: 30
    time: 1.2s
    critChance: 20%
    damage: { cold: [90, 170] }
    modifiers: [{ stat: damage, more: 100%, when: { targetHas: fettered } }]

  whistle: { name: Whistle, form: summon, lands: start, time: 1s, cooldown: 25s, summon: { monster: hound } }
  muzzle_shot:
    name: Muzzle Shot
    form: projectile
    range: 15
    time: 0.5s
    cooldown: 12s
    damage: { physical: 50 }
    applies: [{ status: muzzled }]
  arrow:
    name: Arrow
    form: projectile
    attack: stab
    range: 15
    velocity: 40
    time: 1s
    critChance: 20%
    damage: { physical: [65, 135] }
  bite: { name: Bite, form: strike, time: 1s, damage: { physical: [30, 50] } }

  prayer: { name: Prayer, form: heal, tags: [spell], time: 1.5s, cost: { mana: 70 }, heal: [350, 450] }
  censure:
    name: Censure
    form: projectile
    tags: [spell]
    range: 15
    time: 0.5s
    cooldown: 9s
    applies: [{ status: censured }]
  flail:
    { name: Flail, form: strike, attack: smash, time: 1s, critChance: 20%, damage: { physical: [70, 140] } }

# Control wears off: a second stun or root soon after the first lasts half as long, and a fourth does nothing.
statuses:
  dazed: { name: Dazed, kind: stun, duration: 1.2s, diminishes: { group: control } }
  fettered: { name: Fettered, kind: root, duration: 3s, diminishes: { group: control } }
  muzzled: { name: Muzzled, kind: silence, bars: [spell, attack], duration: 2s, diminishes: {} }
  ice_shell: { name: Ice Shell, kind: ward, duration: 10s, amount: 350 }
  censured: { name: Censured, kind: damageOverTime, type: fire, duration: 9s, amount: 30 }

monsters:
  hound: { name: Hound, archetype: brute, stats: { life: 300, moveSpeed: 6 }, skills: [{ skill: bite }] }

items:
  ring_mail: { name: Ring Mail, slot: charm, modifiers: [{ stat: damageTaken, more: -8% }] }
  glass_bead: { name: Glass Bead, slot: charm, modifiers: [{ stat: critChance, flat: 10% }] }
  lucky_tooth: { name: Lucky Tooth, slot: charm, modifiers: [{ stat: statusResist, flat: 30% }] }

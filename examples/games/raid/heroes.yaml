parties:
  company:
    name: The Company
    members:
      - { build: guardian, at: [4, 0] }
      - { build: mender, at: [-2, 0] }
      - { build: knife, at: [2, 1] }
      - { build: hexer, at: [-2, 2] }
  no_healer:
    name: No Healer
    description: The same, with a second hexer in the mender's place.
    members:
      - { build: guardian, at: [4, 0] }
      - { build: hexer, at: [-2, 0] }
      - { build: knife, at: [2, 1] }
      - { build: hexer, at: [-2, 2] }
  no_tank:
    name: No Tank
    description: The same, with a second knife in the guardian's place.
    members:
      - { build: knife, at: [4, 0] }
      - { build: mender, at: [-2, 0] }
      - { build: knife, at: [2, 1] }
      - { build: hexer, at: [-2, 2] }

builds:
  guardian:
    name: Guardian
    description: Holds every enemy, and spends what blows give it on a ward.
    labels: [tank]
    stats: { life: 5000, armor: 600, threat: 600% }
    skills:
      - { skill: challenge, target: strongest, when: not tanking }
      - { skill: brace, when: life.share < 80% }
      - { skill: shield_sweep }
    items: [bell_shield, plate_coat]
  mender:
    name: Mender
    description: Heals whoever is most hurt, and casts at the boss when nobody needs it.
    labels: [healer]
    stats: { life: 2400, mana: 1000, manaRegen: 8, threat: 50% }
    skills:
      - { skill: quick_mend, when: target.life.share < 40% }
      - { skill: renewal, target: weakest, when: target.life.share < 90% and target.stacks(renewal) == 0 }
      - { skill: mend, when: target.life.share < 75% }
      - { skill: rebuke }
    items: [willow_staff]
  knife:
    name: Knife
    description: Swings in one lane and spends energy in another. It kicks the boss's Toll.
    stats: { life: 2400, armor: 100 }
    skills:
      - { skill: kick, when: target.casting(toll) > 0 }
      - { skill: gut }
      - { skill: swing }
    items: [long_knife]
  hexer:
    name: Hexer
    description: Keeps Blight on every enemy, and fills with Gloom Bolt.
    stats: { life: 2400 }
    skills:
      - { skill: blight, target: strongest, when: target.remains(blight) < 1s }
      - { skill: gloom_bolt }
    items: [willow_staff]

skills:
  challenge:
    name: Challenge
    form: projectile
    range: 20
    lane: shout
    time: 0.1s
    cooldown: 10s
    applies: [{ status: challenged }]
  brace:
    name: Brace
    form: buff
    lane: shout
    time: 0.1s
    cost: { resolve: 60 }
    applies: [{ status: braced }]
  shield_sweep:
    name: Shield Sweep
    form: sweep
    profile: full
    radius: 3
    time: 1.5s
    critChance: 5%
    damage: { physical: [0.9 * power, 1.1 * power] }
  mend: { name: Mend, form: heal, range: 30, time: 2s, cost: { mana: 30 }, critChance: 10%, heal: 5 * power }
  quick_mend: { extends: mend, name: Quick Mend, time: 1s, cost: { mana: 55 }, heal: 4.5 * power }
  renewal:
    name: Renewal
    form: heal
    range: 30
    time: 1s
    cost: { mana: 20 }
    heal: 0.5 * power
    applies: [{ status: renewal }]
  rebuke:
    { name: Rebuke, form: projectile, tags: [spell], range: 30, time: 1.5s, damage: { fire: 0.6 * power } }
  kick:
    name: Kick
    form: strike
    lane: feet
    time: 0.1s
    cooldown: 20s
    behaviors: [{ kind: interrupt }]
  gut:
    name: Gut
    form: strike
    lands: start
    time: 1s
    cost: { energy: 35 }
    critChance: 15%
    weaponDamage: 200%
    damage: { physical: 2 * power }
  swing: { name: Swing, form: strike, lane: hand, time: weapon.time, critChance: 15%, weaponDamage: 100% }
  blight:
    { name: Blight, form: projectile, tags: [spell], range: 30, time: 1s, applies: [{ status: blight }] }
  gloom_bolt:
    name: Gloom Bolt
    form: projectile
    tags: [spell]
    range: 30
    time: 2s
    critChance: 10%
    damage: { chaos: [2.2 * power, 2.6 * power] }

statuses:
  challenged: { name: Challenged, kind: taunt, duration: 3s }
  braced: { name: Braced, kind: ward, duration: 8s, amount: 10% * life.max }
  renewal: { name: Renewal, kind: healOverTime, duration: 12s, interval: 3s, amount: 0.35 * power }
  blight:
    name: Blight
    kind: damageOverTime
    type: chaos
    duration: 15s
    interval: 3s
    amount: 0.6 * power
    perCaster: true

items:
  bell_shield:
    name: Bell Shield
    slot: hand
    set: bellward
    modifiers: [{ stat: blockChance, flat: 30% }]
    behaviors:
      - { kind: gain, on: struck, resource: resolve, amount: 6 }
      - { kind: gain, on: 'struck:block', resource: resolve, amount: 10 }
  plate_coat: { name: Plate Coat, slot: body, set: bellward, modifiers: [{ stat: armor, flat: 400 }] }
  willow_staff:
    {
      name: Willow Staff,
      slot: hand,
      modifiers: [{ stat: healingDone, increased: 30% }, { stat: damage, increased: 30%, require: [spell] }],
    }
  long_knife: { name: Long Knife, slot: hand, weapon: { time: 1.4s, damage: { physical: [110, 150] } } }

sets:
  bellward:
    name: Bellward
    bonuses: [{ count: 2, modifiers: [{ stat: blockChance, flat: 10% }] }]

# A level-60 warrior with two weapons, against a level-63 boss that does not fight back.
# The rules and numbers are those of wowsims/classic (MIT), with stance and talents folded in.
# Left out: its 10 ms delay on a swing's damage, and its 50 ms wait between looks. Each is worth under 0.1%.

balance: { beginsAtEnd: true } # wowsims counts what starts on the last instant

tags: [swing, mainHand]

stats:
  attackPower: {}
  baseCrit: { unit: percent }
  hitChance: { unit: percent }
  # Below 0, it eats into the penalty for two weapons.
  missChance: { unit: percent, base: '8% - max(0, hitChance - 1%)', min: -100% }
  twoWeaponMiss: { unit: percent, base: 19% }

resources:
  rage: { max: 100, start: 0 }

damageTypes:
  physical: { reduction: target.armor / (5500 + target.armor) }

tables:
  swing:
    - { name: miss, chance: missChance + twoWeaponMiss, lands: false }
    - { name: dodge, chance: 6.5%, lands: false }
    - { name: glance, chance: 40%, damage: [55%, 75%] }
    - { name: crit, chance: baseCrit - 4.8%, damage: 200% }
  abilityHit:
    - { name: miss, chance: missChance, lands: false }
    - { name: dodge, chance: 6.5%, lands: false }
  abilityCrit:
    - { name: crit, chance: baseCrit - 4.8%, damage: 220% }

items:
  axe: { slot: mainHand, weapon: { damage: { physical: [120, 220] }, time: 2.6s } }
  sword: { slot: offHand, weapon: { damage: { physical: [80, 150] }, time: 1.8s } }

skills:
  # Each hand swings in a lane of its own.
  mainHand:
    form: strike
    tags: [swing, mainHand]
    weapon: mainHand
    lane: mainHand
    lands: start
    time: weapon.time
    followsSpeed: true
    firstAfter: [0, 1.3s * stacks(offHandLeads)]
    weaponDamage: 100%
    damage: { physical: attackPower * weapon.time / 14 }
    tables: [swing]
    behaviors:
      - { kind: gain, on: hit, resource: rage, amount: dealt * 7.5 / 198.366 }
      - { kind: gain, on: dodge, resource: rage, amount: wouldDeal * 7.5 / 198.366 }
  offHand:
    extends: mainHand
    tags: [swing]
    weapon: offHand
    lane: offHand
    firstAfter: [0, 1.3s * (1 - stacks(offHandLeads))]
    modifiers: [{ stat: damage, more: -37.5% }]

  # Once it is queued, it takes the place of the next main-hand swing.
  heroicStrike:
    extends: mainHand
    cost: { rage: 15 }
    damage: { physical: attackPower * weapon.time / 14 + 157 }
    tables: [abilityHit, abilityCrit]
    behaviors: [{ kind: gain, on: miss, resource: rage, amount: 12 }]

  bloodthirst:
    form: strike
    lane: abilities
    lands: start
    time: 0
    lockout: 1.5s
    cooldown: 6s
    cost: { rage: 30 }
    damage: { physical: 0.45 * attackPower }
    tables: [abilityHit, abilityCrit]
    behaviors: [{ kind: gain, on: miss, resource: rage, amount: 24 }]
  whirlwind:
    form: strike
    lane: abilities
    lands: start
    time: 0
    lockout: 1.5s
    cooldown: 10s
    cost: { rage: 25 }
    weaponDamage: 100%
    damage: { physical: attackPower * 2.4 / 14 }
    tables: [abilityHit, abilityCrit]
  execute:
    form: strike
    lane: abilities
    lands: start
    time: 0
    lockout: 1.5s
    firstAfter: 80% * timeLeft # the last fifth of the fight
    cost: { rage: 'max(15, rage)' }
    damage: { physical: 600 + 15 * (spent(rage) - 15) }
    tables: [abilityHit, abilityCrit]
    behaviors: [{ kind: gain, on: miss, resource: rage, amount: 12 }]

statuses:
  flurry:
    kind: modifier
    duration: forever
    stacking: stack
    maxStacks: 3
    modifiers: [{ stat: speed, more: 30%, require: [swing], perStack: false }]
  heroicStrikeQueued:
    kind: modifier
    duration: forever
    modifiers: [{ stat: twoWeaponMiss, flat: -19% }]
  offHandLeads: { kind: modifier, duration: 1.3s }

classes:
  warrior:
    behaviors:
      # A coin toss picks the hand that swings at once.
      - { kind: payload, on: start, chance: 50%, status: offHandLeads, to: self }
      # Heroic Strike is queued for free, the moment that there is rage for it.
      - kind: payload
        on: [hit, miss]
        status: heroicStrikeQueued
        to: self
        when: rage >= 40 and time.share < 80%
      # The main hand's next swing clears the queue, even if it cannot pay.
      - { kind: remove, on: begin, require: [mainHand], status: heroicStrikeQueued }
      # A swing uses a charge of Flurry first, and a crit then refills them.
      - kind: remove
        on: [hit, miss]
        require: [swing]
        status: flurry
        count: 1
        when: stacks(flurry) > 0
        cooldown: 0.5s
      - { kind: payload, on: crit, status: flurry, stacks: 3, to: self }

builds:
  warrior:
    class: warrior
    stats: { attackPower: 1500, baseCrit: 30%, hitChance: 6% }
    items: [axe, sword]
    skills:
      # Lanes go in this order when they tie, so a swing's rage comes before an ability is chosen.
      - { skill: heroicStrike, when: stacks(heroicStrikeQueued) > 0 }
      - { skill: mainHand }
      - { skill: offHand }
      - { skill: execute }
      - { skill: bloodthirst }
      - { skill: whirlwind }

monsters:
  boss: { archetype: dummy, stats: { armor: 3000 } }

encounters:
  boss: { duration: 180s, waves: [{ monsters: [{ monster: boss, at: [1, 0] }] }] }

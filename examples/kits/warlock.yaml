# A level-60 warlock and a succubus, against a level-63 boss that does not fight back.
# The rules and numbers are those of wowsims/classic (MIT), with talents folded in.

balance: { beginsAtEnd: true } # wowsims counts what starts on the last instant

stats:
  spellPower: {}
  baseCrit: { unit: percent }
  hitChance: { unit: percent }
  spirit: {}
  mp5: {}
  spiritMana: { base: 15 + spirit / 5 }

resources:
  mana: { regen: mp5 / 5s + spiritMana / 2s, every: 2s }

damageTypes:
  shadow: {}
  physical: { reduction: target.armor / (5500 + target.armor) }

tables:
  spellHit:
    - { name: miss, chance: 'max(1%, 17% - hitChance)', lands: false }
  spellCrit:
    - { name: crit, chance: baseCrit }
  partialResist:
    - { name: resist25, chance: 13.2%, damage: 75% }
    - { name: resist50, chance: 4.32%, damage: 50% }
    - { name: resist75, chance: 0.72%, damage: 25% }
  petSwing:
    - { name: miss, chance: 8%, lands: false }
    - { name: dodge, chance: 6.5%, lands: false }
    - { name: glance, chance: 40%, damage: [55%, 75%] }
    - { name: crit, chance: 2.72%, damage: 200% }

skills:
  shadowBolt:
    form: projectile
    tags: [spell]
    range: 30
    time: if(stacks(trance) > 0, 0, 2.5s)
    lockout: 1.5s
    cost: { mana: 380 }
    pays: end
    damage: { shadow: [482 + 0.857 * spellPower, 538 + 0.857 * spellPower] }
    tables: [spellHit, spellCrit, partialResist]
    modifiers: [{ stat: critMultiplier, flat: 50% }]
    behaviors:
      - { kind: remove, on: begin, status: trance }
      # A hit uses a charge, and a crit then leaves exactly three.
      - { kind: remove, on: hit, status: vulnerability, from: target, count: 1 }
      - { kind: payload, on: crit, status: vulnerability, stacks: 3 }
  corruption:
    form: projectile
    tags: [spell]
    range: 30
    lands: start
    time: 0
    lockout: 1.5s
    cost: { mana: 340 }
    tables: [spellHit]
    applies: [{ status: corruption }]
  # One roll decides the whole channel, so it is a status that the build waits out.
  drainLife:
    extends: corruption
    cost: { mana: 300 }
    applies: [{ status: drainLife }]
  lifeTap:
    form: buff
    lands: start
    time: 0
    lockout: 1.5s
    behaviors: [{ kind: gain, on: use, resource: mana, amount: 424 + 0.8 * spellPower }]

  succubus: { form: summon, summon: { monster: succubus } }
  melee:
    form: strike
    lane: swing
    time: 10ms # so a swing at the fight's last instant deals nothing
    cooldown: 2s
    damage: { physical: [129, 165] }
    tables: [petSwing]
  lashOfPain:
    form: projectile
    lands: start
    time: 0
    cooldown: 12s
    damage: { shadow: 99 }
    tables: [spellHit, spellCrit, partialResist]
    behaviors: [{ kind: remove, on: hit, status: vulnerability, from: target, count: 1 }]

statuses:
  corruption:
    kind: damageOverTime
    type: shadow
    amount: (137 + 0.167 * spellPower) / 3s
    duration: 18s
    interval: 3s
    ticks: whole
    tables: [partialResist]
  drainLife:
    kind: damageOverTime
    type: shadow
    amount: 71 + 0.1 * spellPower
    duration: 5s
    interval: 1s
    ticks: whole
    tables: [partialResist]
  vulnerability:
    kind: modifier
    duration: 12s
    stacking: stack
    maxStacks: 3
    modifiers: [{ stat: damageTaken, type: shadow, more: 20%, perStack: false }]
  trance: { kind: modifier, duration: 10s }
  fiveSecondRule:
    kind: modifier
    duration: 5s
    modifiers: [{ stat: spiritMana, more: -100% }]

classes:
  warlock:
    behaviors:
      - { kind: trigger, on: start, skill: succubus }
      - { kind: payload, on: use, require: [spell], status: fiveSecondRule, to: self }
      - { kind: payload, on: tick, chance: 4%, status: trance, to: self }

builds:
  warlock:
    class: warlock
    stats: { spellPower: 500, baseCrit: 15%, hitChance: 8%, mana: 6000, spirit: 150, mp5: 30 }
    skills:
      - { wait: true, when: target.stacks(drainLife) > 0 }
      - { skill: lifeTap, when: mana < 400 }
      - { skill: corruption, when: target.stacks(corruption) == 0 }
      - { skill: shadowBolt, when: stacks(trance) > 0 }
      - { skill: drainLife, when: time.share >= 80% }
      - { skill: shadowBolt }

monsters:
  succubus:
    archetype: brute
    stats: { life: 1000, baseCrit: 3.34% }
    skills: [{ skill: lashOfPain }, { skill: melee }]
  boss: { archetype: dummy, stats: { armor: 3000 } }

encounters:
  boss: { duration: 180s, waves: [{ monsters: [{ monster: boss, at: [1, 0] }] }] }

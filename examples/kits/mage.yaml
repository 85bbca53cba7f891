# A level-60 fire mage, against a level-63 boss that does not fight back.
# The rules and numbers are those of wowsims/classic (MIT), with talents folded in.

balance: { beginsAtEnd: true } # wowsims counts what starts on the last instant

stats:
  spellPower: {}
  baseCrit: { unit: percent }
  hitChance: { unit: percent }
  spirit: {}
  mp5: {}
  spiritMana: { base: 12.5 + spirit / 4 }

resources:
  mana: { regen: mp5 / 5s + spiritMana / 2s, every: 2s }

tables:
  spellHit:
    - { name: miss, chance: 'max(1%, 17% - hitChance)', lands: false }
  spellCrit:
    - { name: crit, chance: baseCrit, damage: 150% }
  partialResist:
    - { name: resist25, chance: 13.2%, damage: 75% }
    - { name: resist50, chance: 4.32%, damage: 50% }
    - { name: resist75, chance: 0.72%, damage: 25% }

skills:
  scorch:
    form: projectile
    tags: [spell]
    range: 30
    time: 1.5s
    lockout: 1.5s
    cost: { mana: 150 }
    pays: end
    damage: { fire: [237 + 0.429 * spellPower, 280 + 0.429 * spellPower] }
    tables: [spellHit, spellCrit, partialResist]
    applies: [{ status: vulnerability, on: [hit, miss] }]
  fireBlast:
    form: projectile
    tags: [spell]
    range: 30
    lands: start
    time: 0
    lockout: 1.5s
    cooldown: 8s
    cost: { mana: 340 }
    damage: { fire: [446 + 0.429 * spellPower, 524 + 0.429 * spellPower] }
    tables: [spellHit, spellCrit, partialResist]
  fireball:
    form: projectile
    tags: [spell]
    range: 30
    velocity: 24 # 1.25 s to a boss that is 30 away
    time: 3s
    lockout: 1.5s
    cost: { mana: 410 }
    pays: end
    damage: { fire: [596 + spellPower, 760 + spellPower] }
    tables: [spellHit, spellCrit, partialResist]
    applies: [{ status: burn }]

statuses:
  vulnerability:
    kind: modifier
    duration: 30s
    stacking: stack
    maxStacks: 5
    modifiers: [{ stat: damageTaken, type: fire, increased: 3% }]
  burn:
    kind: damageOverTime
    type: fire
    amount: 19 / 2s
    duration: 8s
    interval: 2s
    ticks: whole
    stacking: refresh
    tables: [partialResist]
  # Each of five crits adds to the size of a tick. A later one only extends it.
  ignite:
    kind: damageOverTime
    type: fire
    amount: 20% * dealt / 2s
    duration: 4s
    interval: 2s
    ticks: whole
    keepsClock: true
    stacking: stack
    maxStacks: 5
    tables: [partialResist]
  fiveSecondRule:
    kind: modifier
    duration: 5s
    modifiers: [{ stat: spiritMana, more: -85% }]

classes:
  mage:
    modifiers: [{ stat: damage, type: fire, more: 10% }]
    behaviors:
      - { kind: payload, on: use, status: fiveSecondRule, to: self }
      - { kind: payload, on: crit, status: ignite }

builds:
  mage:
    class: mage
    stats: { spellPower: 500, baseCrit: 25%, hitChance: 8%, mana: 15000, spirit: 250, mp5: 150 }
    skills:
      - { skill: scorch, when: target.stacks(vulnerability) < 5 or target.remains(vulnerability) < 5.2s }
      - { skill: fireBlast }
      - { skill: fireball }

monsters:
  boss: { archetype: dummy }

encounters:
  boss: { duration: 180s, waves: [{ monsters: [{ monster: boss, at: [30, 0] }] }] }

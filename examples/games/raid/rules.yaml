# The Sunken Bell: a tank, a healer and two damage dealers against a boss.
stats:
  power: { base: 100 }
  blockChance: { name: Block Chance, unit: percent, max: 60% }

resources:
  resolve: { max: 100, start: 0 }
  energy: { max: 100, regen: 12 }

damageTypes:
  physical: { reduction: target.armor / (target.armor + 1000) }

tables:
  enemy_swing:
    - { name: dodge, chance: 5%, lands: false }
    - { name: block, chance: target.blockChance, damage: 50% }
    - { name: crush, chance: 10%, damage: 150% }

# Dust Line: a shooter. Damage is in whole numbers, so "how many shots to kill" has exact answers.
tags: [gun]
balance: { rounding: nearest }

stats:
  magazine: {}
  aim: { unit: percent, max: 100% }
  headshotChance: { unit: percent, max: 100% }

resources:
  ammo: { max: magazine }
  shield: { max: 0, regen: 25% * shield.max, delay: 3s, absorbs: true }

# One roll for each bullet or pellet.
tables:
  bullet:
    - { name: miss, chance: 100% - aim, lands: false }
    - { name: headshot, chance: aim * headshotChance, damage: 200% }
  pellet:
    - { name: miss, chance: '100% - aim * curve(pellets_on_target, distance)', lands: false }
    - { name: headshot, chance: 'aim * curve(pellets_on_target, distance) * headshotChance', damage: 150% }

curves:
  pellets_on_target: { 4: 100%, 12: 40% }
  smg_falloff: { 10: 100%, 25: 50% }

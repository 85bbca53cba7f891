# Dust Line: a shooter. Damage is in whole numbers, so "how many shots to kill" has exact answers.
tags: [gun]
balance: { rounding: nearest }

# A gun is an item that gives the first four.
stats:
  magazine: {}
  pellets: { base: 1 }
  reach: { description: The distance up to which a gun deals its full damage., min: 1 }
  reloadSeconds: { name: Reload Seconds }
  aim: { unit: percent, max: 100% }
  headshotChance: { name: Headshot Chance, unit: percent, max: 100% }

resources:
  ammo: { max: magazine }
  shield: { max: 0, regen: 25% * shield.max, delay: 3s, absorbs: true }

# One roll for each bullet or pellet.
tables:
  bullet:
    - { name: miss, chance: 100% - aim, lands: false }
    - { name: headshot, chance: aim * headshotChance, damage: 200% }

curves:
  # By the distance, in multiples of the gun's reach.
  falloff: { 1: 100%, 2: 40% }

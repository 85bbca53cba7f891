classes:
  trooper:
    name: Trooper
    stats: { life: 100, shield: 100, aim: 75%, headshotChance: 20% }

# All four play alike, and differ only in what they carry.
builds:
  rifleman:
    name: Rifleman
    class: trooper
    skills:
      - { skill: reload, when: ammo < 1 or (enemies == 0 and ammo < ammo.max) }
      - { skill: advance, when: distance > 1.5 * reach }
      - { skill: fire }
    items: [rifle, red_dot]
  runner: { extends: rifleman, name: Runner, items: [smg, drum] }
  breacher: { extends: rifleman, name: Breacher, items: [shotgun, red_dot] }
  sniper: { extends: rifleman, name: Sniper, items: [longshot, scope] }

skills:
  fire:
    name: Fire
    description: Lands as the trigger is pulled. A slow gun also takes longer to raise.
    form: projectile
    tags: [gun]
    range: 100
    lands: start
    firstAfter: 0.2s + weapon.time / 2
    time: weapon.time
    cost: { ammo: 1 }
    hits: pellets
    weaponDamage: 'curve(falloff, distance / reach)'
    tables: [bullet]
  reload:
    name: Reload
    form: buff
    time: reloadSeconds * 1s
    behaviors: [{ kind: gain, on: use, resource: ammo, amount: ammo.max - ammo }]
  advance: { name: Advance, form: dash, range: 3, time: 0.5s }

items:
  rifle:
    name: Rifle
    slot: gun
    weapon: { time: 0.15s, damage: { physical: 18 } }
    modifiers: [{ stat: magazine, flat: 24 }, { stat: reach, flat: 30 }, { stat: reloadSeconds, flat: 2 }]
  smg:
    name: SMG
    slot: gun
    weapon: { time: 0.08s, damage: { physical: 11 } }
    modifiers: [{ stat: magazine, flat: 30 }, { stat: reach, flat: 12 }, { stat: reloadSeconds, flat: 1.8 }]
  shotgun:
    name: Shotgun
    slot: gun
    weapon: { time: 0.8s, damage: { physical: 14 } }
    modifiers:
      - { stat: pellets, flat: 7 }
      - { stat: magazine, flat: 6 }
      - { stat: reach, flat: 8 }
      - { stat: reloadSeconds, flat: 3 }
  longshot:
    name: Longshot
    slot: gun
    weapon: { time: 1s, damage: { physical: 95 } }
    modifiers: [{ stat: magazine, flat: 6 }, { stat: reach, flat: 80 }, { stat: reloadSeconds, flat: 2 }]
    behaviors: [{ kind: pierce, value: 1 }]
  red_dot: { name: Red Dot, slot: attachment, modifiers: [{ stat: aim, flat: 8% }] }
  scope:
    name: Scope
    slot: attachment
    modifiers: [{ stat: headshotChance, flat: 25% }, { stat: speed, increased: -10%, require: [gun] }]
  drum: { name: Drum Magazine, slot: attachment, modifiers: [{ stat: magazine, increased: 50% }] }

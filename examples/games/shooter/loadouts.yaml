classes:
  trooper:
    name: Trooper
    stats: { life: 100, shield: 100, aim: 75%, headshotChance: 20%, moveSpeed: 5 }

# Each fires until its magazine is empty, and reloads early when no enemy is left standing.
builds:
  rifleman:
    name: Rifleman
    class: trooper
    skills: [{ skill: fire_rifle }, { skill: reload, when: ammo < 1 or enemies == 0 and ammo < ammo.max }]
    items: [rifle, red_dot]
  runner:
    name: Runner
    class: trooper
    skills: [{ skill: fire_smg }, { skill: reload, when: ammo < 1 or enemies == 0 and ammo < ammo.max }]
    items: [smg, drum]
  breacher:
    name: Breacher
    description: Loads one shell at a time.
    class: trooper
    skills:
      [{ skill: fire_shotgun }, { skill: load_shell, when: ammo < 1 or enemies == 0 and ammo < ammo.max }]
    items: [shotgun, red_dot]
  sniper:
    name: Sniper
    class: trooper
    skills: [{ skill: fire_longshot }, { skill: reload, when: ammo < 1 or enemies == 0 and ammo < ammo.max }]
    items: [longshot, scope]

# A shot lands as the trigger is pulled, and the gun is then busy until the next.
skills:
  fire_rifle:
    name: Rifle Fire
    form: projectile
    tags: [gun]
    range: 40
    lands: start
    time: weapon.time
    cost: { ammo: 1 }
    weaponDamage: 100%
    tables: [bullet]
  fire_smg: { extends: fire_rifle, name: SMG Fire, range: 15, weaponDamage: 'curve(smg_falloff, distance)' }
  fire_shotgun: { extends: fire_rifle, name: Shotgun Blast, range: 6, hits: 8, tables: [pellet] }
  fire_longshot: { extends: fire_rifle, name: Long Shot, range: 80, pierce: 1 }
  reload:
    name: Reload
    form: buff
    time: 2s
    behaviors: [{ kind: gain, on: use, resource: ammo, amount: ammo.max - ammo }]
  load_shell:
    name: Load Shells
    form: buff
    time: 0.4s * (ammo.max - ammo)
    behaviors: [{ kind: gain, on: use, resource: ammo, amount: ammo.max - ammo }]

items:
  rifle:
    name: Rifle
    slot: gun
    weapon: { time: 0.15s, damage: { physical: 18 } }
    modifiers: [{ stat: magazine, flat: 24 }]
  smg:
    name: SMG
    slot: gun
    weapon: { time: 0.08s, damage: { physical: 11 } }
    modifiers: [{ stat: magazine, flat: 30 }]
  shotgun:
    name: Shotgun
    slot: gun
    weapon: { time: 0.8s, damage: { physical: 14 } }
    modifiers: [{ stat: magazine, flat: 6 }]
  longshot:
    name: Longshot
    slot: gun
    weapon: { time: 1.1s, damage: { physical: 105 } }
    modifiers: [{ stat: magazine, flat: 5 }]
  red_dot: { name: Red Dot, slot: attachment, modifiers: [{ stat: aim, flat: 8% }] }
  scope:
    {
      name: Scope,
      slot: attachment,
      modifiers: [{ stat: headshotChance, flat: 25% }, { stat: speed, increased: -10%, require: [gun] }],
    }
  drum: { name: Drum Magazine, slot: attachment, modifiers: [{ stat: magazine, increased: 50% }] }

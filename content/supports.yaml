# A support names tags, never skills, so each works on any skill that fits.
supports:
  # Melee
  wide_sweep:
    name: Wide Sweep
    modifiers: [{ stat: damage, type: physical, increased: 5% }]
    behaviors: [{ kind: areaRadius, value: 1, require: [melee, area] }]
  focused_edge:
    name: Focused Edge
    modifiers: [{ stat: damage, more: 30%, require: [melee, area] }]
    behaviors: [{ kind: areaRadius, value: -0.5, require: [melee, area] }]
  twin_cleave:
    name: Twin Cleave
    behaviors: [{ kind: sweepProfile, value: twin }]
  open_wounds:
    name: Open Wounds
    behaviors: [{ kind: payload, status: bleeding, chance: 40%, require: [attack, physical] }]
  heavy_hand:
    name: Heavy Hand
    modifiers:
      - { stat: damage, more: 40%, require: [melee] }
      - { stat: speed, more: -12%, require: [melee] }
  flurry:
    name: Flurry
    modifiers:
      - { stat: speed, increased: 25%, require: [attack] }
      - { stat: cost, increased: 10%, require: [attack] }
  bloodthirst:
    name: Bloodthirst
    modifiers: [{ stat: leech, flat: 3%, require: [attack] }]
  concussion:
    name: Concussion
    behaviors: [{ kind: payload, status: stunned, chance: 10%, require: [bashing] }]
  storm_edge:
    name: Storm Edge
    behaviors: [{ kind: convert, from: physical, to: lightning, value: 60% }]
  spellstrike:
    name: Spellstrike
    behaviors: [{ kind: trigger, skill: arc_lightning, on: hit, chance: 50%, cooldown: 2s, require: [melee] }]

  # Projectiles
  bodkin:
    name: Bodkin
    behaviors: [{ kind: pierce, value: 2 }]
  ricochet:
    name: Ricochet
    modifiers: [{ stat: damage, more: -10%, require: [projectile] }]
    behaviors: [{ kind: chain, value: 2 }]
  split_shaft:
    name: Split Shaft
    modifiers: [{ stat: damage, more: -5%, require: [projectile] }]
    behaviors: [{ kind: fork, value: 1 }]
  fan_out:
    name: Fan Out
    modifiers: [{ stat: damage, more: -15%, require: [projectile] }]
    behaviors: [{ kind: extraProjectiles, value: 2 }]
  full_draw:
    name: Full Draw
    modifiers:
      - { stat: damage, more: 35%, require: [projectile] }
      - { stat: speed, more: -10%, require: [projectile] }

  # Ailments
  kindling:
    name: Kindling
    behaviors: [{ kind: payload, status: ignited, chance: 35%, require: [fire] }]
  static_charge:
    name: Static Charge
    behaviors: [{ kind: payload, status: shocked, chance: 25%, require: [lightning] }]
  festering:
    name: Festering
    modifiers: [{ stat: damage, more: 35%, require: [dot] }]
  lingering:
    name: Lingering
    modifiers: [{ stat: duration, increased: 35% }]

  # Spells
  quick_tongue:
    name: Quick Tongue
    modifiers:
      - { stat: speed, increased: 22%, require: [spell] }
      - { stat: cost, increased: 10%, require: [spell] }
  deep_channel:
    name: Deep Channel
    modifiers:
      - { stat: damage, more: 25%, require: [spell] }
      - { stat: cost, more: 25%, require: [spell] }
  wide_circle:
    name: Wide Circle
    behaviors: [{ kind: areaRadius, value: 1, exclude: [melee] }]
  unravel:
    name: Unravel
    modifiers: [{ stat: penetration, type: elemental, flat: 15% }]

  # Any skill
  smolder:
    name: Smolder
    behaviors: [{ kind: gainAs, from: physical, to: fire, value: 20% }]
  frostbite:
    name: Frostbite
    modifiers: [{ stat: damage, type: cold, flat: [14, 24] }]
  eagle_eye:
    name: Eagle Eye
    modifiers: [{ stat: critChance, flat: 8% }, { stat: critMultiplier, flat: 50% }]
  mastery:
    name: Mastery
    behaviors: [{ kind: level, value: 8 }]
  thrift:
    name: Thrift
    modifiers: [{ stat: cost, more: -35% }]
  readiness:
    name: Readiness
    modifiers: [{ stat: cooldown, increased: -25% }]
  iron_stance:
    name: Iron Stance
    scope: entity
    modifiers: [{ stat: armor, increased: 40% }, { stat: threat, increased: 100% }]

items:
  # Weapons
  bearded_axe:
    name: Bearded Axe
    slot: weapon
    weapon: { damage: { physical: [55, 95] }, critChance: 6% }
  arming_sword:
    name: Arming Sword
    slot: weapon
    weapon: { damage: { physical: [58, 78] }, critChance: 7%, speed: 110% }
  quarry_maul:
    name: Quarry Maul
    slot: weapon
    weapon: { damage: { physical: [80, 130] }, critChance: 5%, speed: 85% }
  runed_saber:
    name: Runed Saber
    slot: weapon
    weapon: { damage: { physical: [42, 62], lightning: [2, 22] }, critChance: 7% }
    modifiers: [{ stat: damage, increased: 25%, require: [spell] }]
  eel_knife:
    name: Eel Knife
    slot: weapon
    weapon: { damage: { physical: [35, 65] }, critChance: 12%, speed: 120% }
  yew_longbow:
    name: Yew Longbow
    slot: weapon
    weapon: { damage: { physical: [55, 100] }, critChance: 7% }
  ember_staff:
    name: Ember Staff
    slot: weapon
    modifiers: [{ stat: damage, type: fire, increased: 35% }]
  copper_rod:
    name: Copper Rod
    slot: weapon
    modifiers: [{ stat: damage, type: lightning, flat: [1, 20], require: [spell] }]
  driftwood_wand:
    name: Driftwood Wand
    slot: weapon
    modifiers:
      - { stat: damage, increased: 20%, require: [spell] }
      - { stat: speed, increased: 8%, require: [spell] }

  # Off hand
  tower_shield:
    name: Tower Shield
    description: Sweeps are half as wide, and their user takes less damage during them.
    slot: offhand
    modifiers: [{ stat: armor, flat: 120 }]
    rules: [{ kind: guardedArc }]
  barbed_quiver:
    name: Barbed Quiver
    slot: offhand
    modifiers: [{ stat: damage, type: physical, flat: [6, 12], require: [bow] }]
  sextons_skull:
    name: Sexton's Skull
    description: Spells are paid for in life.
    slot: offhand
    modifiers: [{ stat: damage, type: chaos, more: 15% }, { stat: lifeRegen, flat: 14 }]
    rules: [{ kind: bloodPrice }]

  # Head
  kettle_helm:
    name: Kettle Helm
    slot: head
    modifiers: [{ stat: armor, flat: 60 }, { stat: statusResist, flat: 25% }]
  fowlers_hood:
    name: Fowler's Hood
    slot: head
    modifiers: [{ stat: accuracy, flat: 400 }, { stat: evasion, flat: 100 }]
  tin_circlet:
    name: Tin Circlet
    slot: head
    modifiers: [{ stat: mana, flat: 40 }, { stat: manaRegen, increased: 25% }]

  # Body
  riveted_mail:
    name: Riveted Mail
    slot: body
    modifiers: [{ stat: armor, flat: 150 }, { stat: resist, type: slashing, flat: 10% }]
  oiled_leathers:
    name: Oiled Leathers
    slot: body
    modifiers: [{ stat: evasion, flat: 300 }, { stat: life, flat: 150 }]
  stitched_robe:
    name: Stitched Robe
    slot: body
    modifiers: [{ stat: resist, type: elemental, flat: 20% }, { stat: life, flat: 200 }]

  # Hands
  studded_gloves:
    name: Studded Gloves
    slot: hands
    modifiers: [{ stat: damage, increased: 25%, require: [attack] }]
  spellbound_gauntlets:
    name: Spellbound Gauntlets
    description: Spell damage applies to melee.
    slot: hands
    rules: [{ kind: rewire, from: spell, to: melee }]
  poisoners_gloves:
    name: Poisoner's Gloves
    slot: hands
    modifiers: [{ stat: damage, increased: 30%, require: [dot] }]

  # Feet
  marsh_waders:
    name: Marsh Waders
    slot: feet
    modifiers: [{ stat: moveSpeed, increased: 20% }, { stat: resist, type: chaos, flat: 15% }]
  hobnail_boots:
    name: Hobnail Boots
    slot: feet
    modifiers: [{ stat: armor, flat: 40 }, { stat: staminaRegen, flat: 2 }]

  # Neck
  wolf_tooth:
    name: Wolf Tooth
    slot: neck
    modifiers: [{ stat: critChance, increased: 50% }, { stat: critMultiplier, flat: 20% }]
  scholars_seal:
    name: Scholar's Seal
    slot: neck
    modifiers: [{ stat: damage, increased: 30%, require: [spell] }]
  plumb_line:
    name: Plumb Line
    description: Never miss, and never crit.
    slot: neck
    rules: [{ kind: steadyHand }]

  # Rings: a build may wear two.
  iron_band:
    name: Iron Band
    slot: ring
    modifiers: [{ stat: damage, type: physical, flat: [4, 9], require: [attack] }]
  opal_ring:
    name: Opal Ring
    slot: ring
    modifiers: [{ stat: damage, type: elemental, increased: 15% }]
  garnet_ring:
    name: Garnet Ring
    slot: ring
    modifiers: [{ stat: life, flat: 150 }, { stat: lifeRegen, flat: 5 }]
  leech_ring:
    name: Leech Ring
    slot: ring
    modifiers: [{ stat: leech, flat: 1.5% }]

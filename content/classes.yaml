classes:
  warden:
    name: Warden
    description: Stands in the thick of it, in armor.
    stats: { life: 1700, lifeRegen: 10, mana: 60, manaRegen: 3, staminaRegen: 9, armor: 80 }
    modifiers: [{ stat: damage, increased: 10%, require: [melee] }]
  strider:
    name: Strider
    description: Strikes first, and is hard to hit back.
    stats: { life: 1350, lifeRegen: 8, staminaRegen: 10, evasion: 300, moveSpeed: 5, accuracy: 1300 }
    modifiers: [{ stat: speed, increased: 8%, require: [attack] }]
  arcanist:
    name: Arcanist
    description: Frail, and dangerous at any range.
    stats: { life: 1250, lifeRegen: 8, mana: 160, manaRegen: 13, resist: { elemental: 15% } }
    modifiers: [{ stat: damage, increased: 10%, require: [spell] }]

# Each tree has a root, three branches, and a last node that either of two branches opens.
passives:
  drilled:
    name: Drilled
    class: warden
    modifiers: [{ stat: damage, increased: 15%, require: [attack] }]
  butcher:
    name: Butcher
    class: warden
    after: [drilled]
    modifiers: [{ stat: damage, type: physical, increased: 20% }]
  thick_hide:
    name: Thick Hide
    class: warden
    after: [drilled]
    modifiers: [{ stat: life, increased: 12% }, { stat: armor, increased: 20% }]
  hedge_magic:
    name: Hedge Magic
    class: warden
    after: [drilled]
    modifiers: [{ stat: damage, increased: 25%, require: [spell] }, { stat: manaRegen, flat: 2 }]
  carrying_voice:
    name: Carrying Voice
    class: warden
    after: [thick_hide]
    modifiers: [{ stat: duration, increased: 50%, require: [warcry] }]
  unbowed:
    name: Unbowed
    class: warden
    after: [butcher, thick_hide]
    behaviors: [{ kind: payload, status: second_wind, to: self, on: kill }]

  light_step:
    name: Light Step
    class: strider
    modifiers: [{ stat: evasion, increased: 20% }, { stat: damage, increased: 10%, require: [attack] }]
  fletcher:
    name: Fletcher
    class: strider
    after: [light_step]
    modifiers: [{ stat: damage, increased: 25%, require: [projectile] }]
  knife_work:
    name: Knife Work
    class: strider
    after: [light_step]
    modifiers: [{ stat: critChance, flat: 5%, require: [melee] }]
  herbalist:
    name: Herbalist
    class: strider
    after: [light_step]
    modifiers: [{ stat: damage, type: chaos, increased: 25% }]
  powder_horn:
    name: Powder Horn
    class: strider
    after: [fletcher]
    behaviors: [{ kind: areaRadius, value: 0.5 }]
  killer_instinct:
    name: Killer Instinct
    class: strider
    after: [fletcher, knife_work]
    modifiers: [{ stat: critMultiplier, flat: 30% }]

  lettered:
    name: Lettered
    class: arcanist
    modifiers: [{ stat: damage, increased: 10%, require: [spell] }, { stat: mana, increased: 15% }]
  elementalist:
    name: Elementalist
    class: arcanist
    after: [lettered]
    modifiers: [{ stat: damage, type: elemental, increased: 15% }]
  grave_lore:
    name: Grave Lore
    class: arcanist
    after: [lettered]
    modifiers: [{ stat: damage, type: chaos, increased: 20% }]
  still_mind:
    name: Still Mind
    class: arcanist
    after: [lettered]
    modifiers: [{ stat: manaRegen, increased: 20% }, { stat: damageTaken, more: -10% }]
  overcharge:
    name: Overcharge
    class: arcanist
    after: [elementalist]
    behaviors: [{ kind: payload, status: overcharged, to: self, on: crit }]
  far_reach:
    name: Far Reach
    class: arcanist
    after: [elementalist, grave_lore]
    behaviors: [{ kind: areaRadius, value: 0.5, require: [spell] }]

# Marks that a hero earns in the story. They take no slot, and any class can bear them.
imprints:
  mark_of_the_bear:
    name: Mark of the Bear
    modifiers: [{ stat: life, increased: 10% }]
  mark_of_the_heron:
    name: Mark of the Heron
    modifiers: [{ stat: speed, increased: 6% }]
  mark_of_the_adder:
    name: Mark of the Adder
    behaviors: [{ kind: gainAs, from: physical, to: chaos, value: 10% }]
  mark_of_the_owl:
    name: Mark of the Owl
    behaviors: [{ kind: level, value: 2, require: [spell] }]

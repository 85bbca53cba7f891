# Cinder Road: an action RPG. Attributes grow with the level, and gear adds to them.
tags: [totem, channel]
balance: { level: 30 }

stats:
  strength: { base: 10 + level }
  dexterity: { base: 10 + level }
  intellect: { base: 10 + level }

curves:
  spell_damage: { 1: 20, 20: 75, 40: 160, 60: 280 }
  monster_life: { 1: 60, 20: 330, 40: 900, 60: 2000 }
  monster_damage: { 1: 5, 20: 14, 40: 25, 60: 38 }

classes:
  wanderer:
    name: Wanderer
    description: The one class. What its attributes give is written here.
    stats:
      life: 150 + 20 * level + 2 * strength
      lifeRegen: 1% * life.max
      mana: 40 + intellect
      manaRegen: 3 + 4% * mana.max
      evasion: 3 * dexterity
    modifiers:
      - { stat: damage, increased: strength * 0.5%, require: [melee] }
      - { stat: damage, increased: intellect * 0.5%, require: [spell] }
      - { stat: damage, increased: owner.intellect * 0.5%, require: [minion] }
      - { stat: critChance, increased: dexterity * 1% }

passives:
  brawn: { name: Brawn, class: wanderer, modifiers: [{ stat: strength, flat: 20 }] }
  colossus:
    name: Colossus
    class: wanderer
    after: [brawn]
    modifiers: [{ stat: strength, increased: 25% }]
  poise: { name: Poise, class: wanderer, modifiers: [{ stat: dexterity, flat: 20 }] }
  quick_hands:
    name: Quick Hands
    class: wanderer
    after: [poise]
    modifiers: [{ stat: speed, increased: 10% }]
  study: { name: Study, class: wanderer, modifiers: [{ stat: intellect, flat: 20 }] }
  kindling:
    name: Kindling
    class: wanderer
    after: [study]
    modifiers: [{ stat: damage, type: fire, increased: 20% }]
  grave_pact:
    name: Grave Pact
    class: wanderer
    after: [study]
    modifiers:
      - { stat: damage, increased: 20%, require: [minion] }
      - { stat: life, increased: 30%, require: [minion] }

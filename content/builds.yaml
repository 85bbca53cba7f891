items:
  bearded_axe:
    name: Bearded Axe
    slot: weapon
    weapon: { damage: { physical: [55, 95] }, critChance: 8% }
  studded_gloves:
    name: Studded Gloves
    slot: hands
    modifiers: [{ stat: damage, increased: 30%, require: [attack] }]

builds:
  cleaver:
    name: Cleaver
    stats: { staminaRegen: 4 }
    skills:
      - { skill: rallying_roar }
      - { skill: cleave, supports: [focused_edge, open_wounds] }
    items: [bearded_axe, studded_gloves]

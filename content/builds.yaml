# A build uses the first skill in its list that it can, so each list ends with one that is always ready.
builds:
  cleaver:
    name: Cleaver
    description: Cleave, with a bleed.
    class: warden
    skills:
      - { skill: dash }
      - { skill: rallying_roar }
      - { skill: cleave, supports: [wide_sweep, focused_edge, open_wounds] }
    items: [bearded_axe, riveted_mail, studded_gloves, leech_ring]
    passives: [drilled, butcher, unbowed]
  bulwark:
    name: Bulwark
    description: Holds a crowd's attention behind a guarded arc and thorns.
    labels: [tank]
    class: warden
    skills:
      - { skill: dash }
      - { skill: briar_coat }
      - { skill: granite_hide }
      - { skill: rallying_roar }
      - { skill: shield_bash, supports: [iron_stance, heavy_hand] }
      - { skill: cleave, supports: [twin_cleave, heavy_hand, flurry, smolder, bloodthirst] }
    items: [arming_sword, tower_shield, kettle_helm, riveted_mail, studded_gloves, hobnail_boots]
    passives: [drilled, thick_hide, carrying_voice]
    imprints: [mark_of_the_bear]
  mauler:
    name: Mauler
    description: Builds Fury, and spends it on Earthbreaker.
    class: warden
    skills:
      - { skill: dash }
      - { skill: earthbreaker, supports: [heavy_hand], when: { stacksAtLeast: { status: fury, count: 3 } } }
      - { skill: rend }
      - { skill: haymaker, supports: [flurry, concussion] }
    items: [quarry_maul, kettle_helm, riveted_mail, plumb_line, leech_ring]
    passives: [drilled, butcher, thick_hide, unbowed]
  spellblade:
    name: Spellblade
    description: Turns spell damage into melee damage, and melee hits into lightning.
    class: warden
    skills:
      - { skill: dash }
      - { skill: cleave, supports: [storm_edge, spellstrike, static_charge, flurry] }
      - { skill: arc_lightning, level: 12, when: { triggeredOnly: true } }
    items: [runed_saber, riveted_mail, spellbound_gauntlets, scholars_seal, garnet_ring]
    passives: [drilled, hedge_magic]

  marksman:
    name: Marksman
    description: One arrow that pierces, forks and chains.
    class: strider
    skills:
      - { skill: take_aim }
      - { skill: splinter_shot, supports: [full_draw, eagle_eye, bodkin] }
    items: [yew_longbow, barbed_quiver, fowlers_hood, oiled_leathers, wolf_tooth]
    passives: [light_step, fletcher, killer_instinct]
  bombardier:
    name: Bombardier
    description: Exploding arrows that set a crowd alight.
    class: strider
    skills:
      - { skill: arrow_rain, supports: [smolder, readiness] }
      - { skill: blast_arrow, supports: [kindling, flurry, mastery] }
    items: [yew_longbow, barbed_quiver, oiled_leathers, studded_gloves, opal_ring]
    passives: [light_step, fletcher, powder_horn]
  poisoner:
    name: Poisoner
    description: Stacks poison on everything in reach.
    class: strider
    skills:
      - { skill: venom_dart, supports: [festering, lingering, split_shaft] }
    items: [eel_knife, oiled_leathers, poisoners_gloves, marsh_waders, garnet_ring]
    passives: [light_step, herbalist]
    imprints: [mark_of_the_adder]
  cutthroat:
    name: Cutthroat
    description: Stabs until a critical hit finds an Opening.
    class: strider
    skills:
      - { skill: dash }
      - { skill: roundhouse }
      - { skill: impale, supports: [heavy_hand], when: { targetHas: opening } }
      - { skill: quick_stab, supports: [eagle_eye, bloodthirst] }
    items: [eel_knife, oiled_leathers, studded_gloves, wolf_tooth, iron_band, leech_ring]
    passives: [light_step, knife_work, killer_instinct]

  pyromancer:
    name: Pyromancer
    description: Keeps its target burning between bombs.
    class: arcanist
    skills:
      - { skill: falling_star }
      - { skill: flame, supports: [festering, fan_out], when: { targetLacks: spell:flame } }
      - { skill: cinder_bomb, supports: [quick_tongue, wide_circle] }
    items: [ember_staff, tin_circlet, stitched_robe, garnet_ring]
    passives: [lettered, elementalist, still_mind]
  stormcaller:
    name: Stormcaller
    description: Fast sparks, and lightning that leaps.
    class: arcanist
    skills:
      - { skill: reveille }
      - { skill: arc_lightning, supports: [static_charge, thrift], when: { targetLacks: shocked } }
      - { skill: spark, supports: [ricochet, deep_channel, unravel] }
    items: [copper_rod, tin_circlet, stitched_robe, opal_ring]
    passives: [lettered, elementalist, overcharge, still_mind]
    imprints: [mark_of_the_heron]
  frostweaver:
    name: Frostweaver
    description: Gathers a crowd, slows it, and shatters it.
    class: arcanist
    skills:
      - { skill: undertow }
      - { skill: rime_lance, supports: [fan_out, lingering], when: { targetLacks: spell:rime_lance } }
      - { skill: black_ice, supports: [frostbite, quick_tongue] }
    items: [driftwood_wand, tin_circlet, stitched_robe, opal_ring]
    passives: [lettered, elementalist, far_reach]
  gravecaller:
    name: Gravecaller
    description: Pays for its spells in blood, and keeps the party standing.
    labels: [healer]
    class: arcanist
    skills:
      - { skill: sun_shield }
      - { skill: grave_mark, when: { targetLacks: spell:grave_mark } }
      - { skill: last_rites, supports: [deep_channel] }
      - { skill: blood_tithe, supports: [wide_circle] }
    items: [driftwood_wand, sextons_skull, stitched_robe]
    passives: [lettered, grave_lore]
    imprints: [mark_of_the_owl]
    startsWith: [blessed]

parties:
  shield_wall:
    name: Shield Wall
    description: A tank in front, and a healer behind.
    members:
      - { build: bulwark, at: [0, 0] }
      - { build: marksman, at: [-4, 2] }
      - { build: gravecaller, at: [-4, -2] }
  raiders:
    name: Raiders
    description: All damage, and no one to take the blows.
    members:
      - { build: cleaver, at: [0, 1] }
      - { build: cutthroat, at: [0, -1] }
      - { build: pyromancer, at: [-4, 0] }

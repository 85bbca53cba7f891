affixes:
  swift:
    name: Swift
    modifiers: [{ stat: speed, increased: 20% }, { stat: moveSpeed, increased: 20% }]
  stout:
    name: Stout
    modifiers: [{ stat: life, increased: 30% }, { stat: armor, flat: 60 }]
  smoldering:
    name: Smoldering
    modifiers: [{ stat: resist, type: fire, flat: 20% }]
    behaviors: [{ kind: gainAs, from: physical, to: fire, value: 25% }]
  wayside_shrine:
    name: Wayside Shrine
    modifiers: [{ stat: damage, increased: 20% }, { stat: lifeRegen, flat: 10 }]
  fen_fever:
    name: Fen Fever
    modifiers: [{ stat: lifeRegen, more: -50% }, { stat: resist, type: elemental, flat: -10% }]

# In order of difficulty. Any build wins the first fights, and only a party wins the last.
encounters:
  training_post:
    name: Training Post
    description: One target that neither fights back nor dies.
    duration: 60s
    waves: [{ monsters: [{ monster: post, at: [3, 0] }] }]
  rat_cellar:
    name: Rat Cellar
    description: A swarm, and then another from behind.
    duration: 90s
    waves:
      - monsters: [{ monster: fen_rat, at: [8, 0], count: 8, scatter: 3 }]
      - monsters:
          - { monster: fen_rat, at: [-8, 0], count: 8, scatter: 3 }
          - { monster: ghoul, at: [10, 0], count: 2, scatter: 2 }
  wolf_hunt:
    name: Wolf Hunt
    description: A pack that will not stand still.
    duration: 90s
    waves:
      - monsters: [{ monster: marsh_wolf, at: [9, 0], count: 3, scatter: 3 }]
      - affixes: [swift]
        monsters: [{ monster: marsh_wolf, at: [0, 10], count: 3, scatter: 3 }]
  causeway_ambush:
    name: Causeway Ambush
    description: Archers hold the road while something comes out of the reeds.
    duration: 90s
    waves:
      - monsters:
          - { monster: bone_archer, at: [10, 0], count: 3, scatter: 3 }
          - { monster: ghoul, at: [7, 0], count: 2, scatter: 1.5 }
      - start: 6s
        monsters: [{ monster: reed_stalker, at: [-4, 6], count: 2, scatter: 2 }]
  ogre_bridge:
    name: Ogre Bridge
    description: One hard hitter, on planks that keep giving way.
    duration: 90s
    waves: [{ monsters: [{ monster: bridge_ogre, at: [8, 0] }] }]
    windows: [{ kind: forcedMove, start: 8s, duration: 1s, every: 12s }]
  sunken_chapel:
    name: Sunken Chapel
    description: The priest must die first.
    duration: 2min
    partyAffixes: [fen_fever]
    waves:
      - monsters:
          - { monster: bog_priest, at: [10, 0], priority: 1 }
          - { monster: fen_hexer, at: [10, 0], count: 2, scatter: 3 }
          - { monster: ghoul, at: [7, 0], count: 4, scatter: 2.5 }
  barrow_gauntlet:
    name: Barrow Gauntlet
    description: Three waves, each worse than the last.
    duration: 2min
    partyAffixes: [wayside_shrine]
    waves:
      - affixes: [swift]
        monsters: [{ monster: ghoul, at: [8, 0], count: 4, scatter: 3 }]
      - monsters:
          - { monster: barrow_guard, at: [16, 0], count: 2, scatter: 2 }
          - { monster: bone_archer, at: [18, 0], count: 2, scatter: 3 }
      - affixes: [stout, smoldering]
        monsters:
          - { monster: ghoul, at: [6, 9], count: 3, scatter: 3 }
          - { monster: reed_stalker, at: [6, -9] }
  drowned_throne:
    name: The Drowned Throne
    description: At two thirds of his life the king sinks and calls his thralls. At one third he calls his court.
    duration: 90s
    waves:
      - monsters: [{ monster: drowned_king, at: [8, 0] }]
      - start: { monster: drowned_king, lifeBelow: 66% }
        monsters: [{ monster: drowned_thrall, at: [4, 7], count: 4, scatter: 3, priority: 1 }]
      - start: { monster: drowned_king, lifeBelow: 33% }
        affixes: [stout]
        monsters:
          - { monster: bog_priest, at: [4, -7], priority: 2 }
          - { monster: fen_hexer, at: [4, -7], count: 2, scatter: 2, priority: 1 }
    windows:
      - { kind: untargetable, start: { monster: drowned_king, lifeBelow: 66% }, duration: 3s }
      - { kind: forcedMove, start: 20s, duration: 1.5s, every: 20s }

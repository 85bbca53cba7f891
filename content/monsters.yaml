monsters:
  post:
    name: Training Post
    archetype: dummy
    stats: { armor: 120, evasion: 60, resist: { elemental: 15%, chaos: 15% } }
  fen_rat:
    name: Fen Rat
    archetype: brute
    stats: { life: 420, moveSpeed: 5, evasion: 80 }
    skills: [{ skill: gnaw }]
  ghoul:
    name: Ghoul
    archetype: brute
    iq: 60%
    stats: { life: 1200, armor: 60, moveSpeed: 3, resist: { chaos: 25%, elemental: 10% } }
    skills: [{ skill: rotting_grasp }, { skill: claw }]
  barrow_guard:
    name: Barrow Guard
    description: Sleeps until someone comes near.
    extends: ghoul
    iq: 100%
    aggro: 6
    immune: [bleeding]
    stats: { life: 2000, armor: 200, resist: { piercing: 10%, bashing: -15% } }
    skills: [{ skill: briar_coat }, { skill: claw, level: 30 }]
  marsh_wolf:
    name: Marsh Wolf
    archetype: skirmisher
    stats: { life: 1000, evasion: 150, moveSpeed: 6 }
    skills: [{ skill: savage }]
  bone_archer:
    name: Bone Archer
    archetype: archer
    immune: [bleeding]
    stats: { life: 700, moveSpeed: 2, resist: { piercing: 15%, bashing: -20%, cold: 20% } }
    skills: [{ skill: rusty_arrow }]
  fen_hexer:
    name: Fen Hexer
    archetype: caster
    iq: 80%
    stats: { life: 1100, manaRegen: 4, moveSpeed: 2, resist: { elemental: 25% } }
    skills: [{ skill: grave_mark, level: 1, when: { targetLacks: spell:grave_mark } }, { skill: hex_fire }]
  bog_priest:
    name: Bog Priest
    archetype: healer
    stats: { life: 1300, manaRegen: 5, moveSpeed: 3, resist: { chaos: 20% } }
    skills: [{ skill: morning_dew }, { skill: sun_shield }, { skill: rusty_arrow }]
  reed_stalker:
    name: Reed Stalker
    archetype: lurker
    stats: { life: 1300, evasion: 300, moveSpeed: 5 }
    skills: [{ skill: pounce }, { skill: savage }]
  bridge_ogre:
    name: Bridge Ogre
    archetype: brute
    iq: 70%
    stats: { life: 11000, armor: 120, moveSpeed: 3, statusResist: 25%, resist: { elemental: 15% } }
    skills: [{ skill: club_swing }, { skill: claw, level: 30 }]
  drowned_thrall:
    name: Drowned Thrall
    extends: ghoul
    stats: { life: 1500, moveSpeed: 3.5, resist: { cold: 40%, lightning: -15% } }
    threat: { healing: 150% }
  drowned_king:
    name: The Drowned King
    description: Meant for a party. He loses his temper at a third of his life.
    archetype: brute
    immune: [stunned, spell:thunderpeal]
    threat: { ticks: 50%, healing: 50% }
    stats:
      life: 33000
      armor: 160
      evasion: 60
      manaRegen: 6
      moveSpeed: 3
      statusResist: 30%
      resist: { elemental: 20%, chaos: 20% }
    skills:
      - { skill: royal_wrath, when: { lifeBelow: 33%, lacks: enraged } }
      - { skill: undertow, level: 10, when: { enemiesAtLeast: 2 } }
      - { skill: thunderpeal, level: 5, when: { lifeBelow: 66% } }
      - { skill: anchor_chop }

skills:
  gnaw: { name: Gnaw, form: strike, attack: stab, range: 1, time: 1.2s, damage: { physical: [18, 32] } }
  claw:
    name: Claw
    form: strike
    attack: slash
    range: 1.5
    time: 1.3s
    damage: { physical: [25, 40] }
    damagePerLevel: 5%
  rotting_grasp:
    name: Rotting Grasp
    form: strike
    attack: bash
    range: 1.5
    time: 1.3s
    cooldown: 6s
    damage: { physical: [35, 50] }
    applies: [{ status: grave_rot }]
  savage:
    name: Savage
    form: strike
    attack: hack
    range: 1.5
    time: 0.9s
    critChance: 10%
    damage: { physical: [45, 70] }
    applies: [{ status: bleeding, chance: 30% }]
  pounce:
    name: Pounce
    form: dash
    attack: lunge
    range: 9
    time: 0.6s
    cooldown: 6s
    damage: { physical: [90, 130] }
  rusty_arrow:
    name: Rusty Arrow
    form: projectile
    attack: thrust
    range: 9
    velocity: 18
    time: 1.6s
    damage: { physical: [40, 70] }
  hex_fire:
    name: Hex Fire
    form: burst
    tags: [spell]
    range: 9
    radius: 2.5
    time: 2s
    cost: { mana: 6 }
    damage: { fire: [45, 70] }
  club_swing:
    name: Club Swing
    form: sweep
    attack: smash
    radius: 2.5
    time: 1.6s
    cooldown: 6s
    push: 3
    damage: { physical: [140, 210] }
    applies: [{ status: stunned, chance: 50% }]
  anchor_chop:
    name: Anchor Chop
    form: sweep
    attack: chop
    radius: 2.5
    arc: 120
    time: 1.7s
    critChance: 10%
    damage: { physical: [95, 150], cold: [20, 40] }
  royal_wrath: { name: Royal Wrath, form: buff, time: 1.5s, applies: [{ status: enraged }] }

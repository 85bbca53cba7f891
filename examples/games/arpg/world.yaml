# Monsters take their level from `balance.level`, as the heroes do.
monsters:
  post: { name: Post, archetype: dummy }
  ghoul:
    name: Ghoul
    archetype: brute
    stats: { life: 'curve(monster_life, level)' }
    skills: [{ skill: claw }]
  ash_giant:
    name: Ash Giant
    archetype: brute
    stats: { life: '14 * curve(monster_life, level)', armor: 3 * level, resist: { fire: 10% }, moveSpeed: 3 }
    skills: [{ skill: stomp }, { skill: claw }]

skills:
  claw:
    name: Claw
    form: strike
    attack: slash
    time: 1.2s
    damage: { physical: ['0.8 * curve(monster_damage, level)', '1.2 * curve(monster_damage, level)'] }
  stomp:
    name: Stomp
    description: Hits the minions too.
    form: sweep
    profile: full
    radius: 3
    time: 1.5s
    cooldown: 6s
    damage: { physical: '5 * curve(monster_damage, level)' }

encounters:
  post:
    name: Post
    duration: 60s
    waves: [{ monsters: [{ monster: post, at: [6, 0] }] }]
  ghoul_pack:
    name: Ghoul Pack
    duration: 90s
    waves: [{ monsters: [{ monster: ghoul, count: 8, at: [11, 0], scatter: 3 }] }]
  ash_giant:
    name: Ash Giant
    duration: 120s
    waves: [{ monsters: [{ monster: ash_giant, at: [10, 0] }] }]

suites:
  balance:
    name: Balance
    description: No way to play is far ahead, and each can finish the road.
    assert:
      - { metric: dps, encounter: post, spread: 25% }
      - { metric: winRate, encounter: ghoul_pack, atLeast: 95% }
      - {
          metric: timeToKill,
          encounter: ash_giant,
          level: { from: 1, to: 60, step: 20 },
          between: [12s, 40s],
        }
      - {
          metric: damageShare,
          build: bonecaller,
          encounter: post,
          skill: raise_skeletons,
          between: [50%, 75%],
        }

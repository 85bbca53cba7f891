monsters:
  bell_keeper:
    name: The Bell Keeper
    description: Calls drowned sailors, tolls at the whole party, and hits harder after two minutes.
    archetype: brute
    stats: { life: 60000, armor: 150 }
    threat: { healing: 50% }
    skills:
      - { skill: frenzy, when: time >= 2min and stacks(frenzy) == 0 }
      - { skill: toll }
      - { skill: call_the_drowned }
      - { skill: clapper }
  drowned_sailor:
    name: Drowned Sailor
    archetype: brute
    stats: { life: 1500 }
    threat: { healing: 50% }
    skills: [{ skill: boat_hook }]

skills:
  clapper:
    { name: Clapper, form: strike, time: 2s, tables: [enemy_swing], damage: { physical: [1000, 1200] } }
  toll:
    name: Toll
    description: A long cast. A kick stops it, but is ready only for every other one.
    form: sweep
    tags: [spell]
    profile: full
    radius: 40
    time: 2.5s
    cooldown: 15s
    firstAfter: 10s
    damage: { cold: [550, 650] }
  call_the_drowned:
    name: Call the Drowned
    form: summon
    time: 1s
    cooldown: 35s
    firstAfter: 20s
    summon: { monster: drowned_sailor, count: 2, limit: 6 }
  frenzy: { name: Frenzy, form: buff, time: 1s, applies: [{ status: frenzy }] }
  boat_hook:
    { name: Boat Hook, form: strike, time: 1.5s, tables: [enemy_swing], damage: { physical: [80, 120] } }

statuses:
  frenzy: { name: Frenzy, kind: modifier, duration: forever, modifiers: [{ stat: damage, more: 100% }] }

encounters:
  bell_tower:
    name: The Bell Tower
    duration: 3min
    waves: [{ monsters: [{ monster: bell_keeper, at: [10, 0] }] }]

suites:
  balance:
    name: Balance
    description: The boss needs each role.
    builds: [company, no_healer, no_tank]
    assert:
      - { metric: winRate, build: company, atLeast: 75% }
      - { metric: winRate, build: no_healer, atMost: 10% }
      - { metric: winRate, build: no_tank, atMost: 10% }
      - { metric: timeToKill, build: company, between: [90s, 140s] }
      - { metric: overhealing, build: company, atMost: 15 }
      - { metric: uptime, build: company, status: blight, holder: bell_keeper, atLeast: 80% }

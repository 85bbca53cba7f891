suites:
  nightly:
    name: Nightly
    description: Every lone build, on the post, in a swarm and against one hard hitter.
    builds:
      - cleaver
      - bulwark
      - mauler
      - spellblade
      - marksman
      - bombardier
      - poisoner
      - cutthroat
      - pyromancer
      - stormcaller
      - frostweaver
      - gravecaller
    encounters: [training_post, rat_cellar, ogre_bridge]
    tolerance: 2%
    baseline: released
    schedule: { cron: '30 2 * * *', timezone: UTC, ref: main }
    assert:
      - { metric: dps, encounter: training_post, between: [360, 520] }
      - { metric: dps, encounter: training_post, spread: 25% }
      - { metric: winRate, encounter: rat_cellar, atLeast: 90% }
      - { metric: timeToKill, encounter: ogre_bridge, between: [18s, 40s] }
      - { metric: winRate, build: shield_wall, encounter: drowned_throne, atLeast: 90% }
      - { metric: winRate, build: cleaver, encounter: drowned_throne, atMost: 10% }

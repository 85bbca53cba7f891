# Five members with a role each, against a boss that calls adds, hides and makes the party move.
statuses:
  rally:
    {
      kind: modifier,
      duration: 10s,
      modifiers: [{ stat: damage, increased: 20% }, { stat: speed, increased: 10% }],
    }
  sunder:
    { kind: modifier, duration: 8s, stacking: stack, maxStacks: 5, modifiers: [{ stat: armor, more: -8% }] }
  rupture:
    { kind: damageOverTime, type: physical, rate: 12%, duration: 6s, stacking: independent, maxStacks: 8 }
  scorch: { kind: damageOverTime, type: fire, rate: 20%, duration: 4s }
  mending: { kind: healOverTime, amount: 90, duration: 6s }
  aegis: { kind: ward, amount: 400, duration: 10s }
  spikes: { kind: thorns, amount: 25, type: physical, duration: 15s }
  dazed: { kind: stun, duration: 0.8s }
  rot: { kind: damageOverTime, type: chaos, amount: 30, duration: 5s }

skills:
  bulwark: { form: buff, time: 0.4s, cooldown: 18s, applies: [{ status: spikes }, { status: aegis }] }
  shield_bash:
    { form: strike, attack: bash, time: 0.9s, damage: { physical: [70, 110] }, applies: [{ status: sunder }] }
  whirl:
    {
      form: sweep,
      attack: slash,
      time: 0.8s,
      radius: 3,
      profile: full,
      cost: { stamina: 20 },
      damage: { physical: [60, 90] },
    }
  gut:
    {
      form: strike,
      attack: stab,
      time: 0.5s,
      critChance: 25%,
      damage: { physical: [70, 120] },
      applies: [{ status: rupture, on: crit }],
    }
  barbed_arrow:
    {
      form: projectile,
      tags: [attack],
      time: 0.7s,
      range: 16,
      velocity: 30,
      pierce: 1,
      critChance: 12%,
      damage: { physical: [110, 170] },
    }
  pyre:
    {
      form: burst,
      tags: [spell],
      time: 1.6s,
      radius: 3,
      cost: { mana: 22 },
      damage: { fire: [220, 340] },
      applies: [{ status: scorch }],
    }
  ember: { form: projectile, tags: [spell], time: 0.8s, velocity: 20, damage: { fire: [60, 100] } }
  hymn: { form: buff, time: 1s, cooldown: 30s, applies: [{ status: rally, to: party }] }
  renew:
    { form: buff, time: 1.2s, cooldown: 5s, cost: { mana: 18 }, applies: [{ status: mending, to: party }] }
  maul: { form: strike, attack: smash, time: 1.8s, range: 3, damage: { physical: [180, 260] } }
  stomp:
    {
      form: sweep,
      time: 2s,
      cooldown: 15s,
      radius: 6,
      profile: full,
      damage: { physical: [90, 140] },
      applies: [{ status: dazed }],
    }
  gnaw: { form: strike, tags: [attack], time: 1.2s, damage: { physical: [15, 25] } }
  bile:
    {
      form: projectile,
      tags: [spell],
      time: 2s,
      velocity: 12,
      damage: { chaos: [10, 20] },
      applies: [{ status: rot, chance: 40% }],
    }

supports:
  ricochet: { behaviors: [{ kind: chain, value: 1 }] }
  thirst: { modifiers: [{ stat: leech, flat: 4% }] }

builds:
  guardian:
    stats: { life: 9000, lifeRegen: 40, armor: 900, threat: 600% }
    skills: [{ skill: bulwark }, { skill: shield_bash }]
  cutthroat:
    stats: { life: 3500, evasion: 600, staminaRegen: 8 }
    skills:
      [
        { skill: whirl, when: { enemiesAtLeast: { count: 3, within: 3 } } },
        { skill: gut, supports: [thirst] },
      ]
  marksman:
    stats: { life: 3000, evasion: 400 }
    skills: [{ skill: barbed_arrow, supports: [ricochet] }]
  pyromancer:
    stats: { life: 2800, manaRegen: 7 }
    skills: [{ skill: pyre }, { skill: ember }]
  cantor:
    stats: { life: 3200, manaRegen: 5 }
    skills: [{ skill: hymn }, { skill: renew }, { skill: ember }]

parties:
  company:
    members:
      - { build: guardian, at: [2, 0] }
      - { build: cutthroat, at: [1, 1] }
      - { build: marksman, at: [-5, 2] }
      - { build: pyromancer, at: [-4, -3] }
      - { build: cantor, at: [-3, 0] }

monsters:
  tyrant:
    archetype: brute
    stats: { life: 110000, armor: 600, evasion: 80, resist: { fire: 20% } }
    skills: [{ skill: stomp }, { skill: maul }]
  whelp: { archetype: brute, stats: { life: 1200 }, skills: [{ skill: gnaw }] }
  spitter: { archetype: caster, stats: { life: 900 }, skills: [{ skill: bile }] }

encounters:
  throne:
    duration: 240s
    waves:
      - monsters: [{ monster: tyrant, at: [7, 0] }]
      - start: 30s
        monsters: [{ monster: whelp, at: [0, 12], count: 6, scatter: 2, priority: 1 }]
      - start: { monster: tyrant, lifeBelow: 60% }
        monsters:
          - { monster: whelp, at: [0, -12], count: 6, scatter: 2, priority: 1 }
          - { monster: spitter, at: [12, 6], count: 2, scatter: 1, priority: 1 }
      - start: { monster: tyrant, lifeBelow: 25% }
        monsters: [{ monster: whelp, at: [-12, 0], count: 8, scatter: 3, priority: 1 }]
    windows:
      - { kind: forcedMove, start: 20s, duration: 2s, every: 40s }
      - { kind: untargetable, start: 90s, duration: 5s }

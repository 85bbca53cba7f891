encounters:
  vs_reaver: { name: The Reaver, duration: 90s, waves: [{ monsters: [{ build: reaver, at: [14, 0] }] }] }
  vs_frostbinder:
    name: The Frostbinder
    duration: 90s
    waves: [{ monsters: [{ build: frostbinder, at: [14, 0] }] }]
  vs_houndmaster:
    name: The Houndmaster
    duration: 90s
    waves: [{ monsters: [{ build: houndmaster, at: [14, 0] }] }]
  vs_penitent:
    name: The Penitent
    duration: 90s
    waves: [{ monsters: [{ build: penitent, at: [14, 0] }] }]

suites:
  balance:
    name: Balance
    description: No duel is decided before it starts, and none drags on.
    encounters: [vs_reaver]
    assert:
      - { metric: matchScore, rivals: all, between: [20%, 80%] }
      - { metric: duration, between: [10s, 45s] }

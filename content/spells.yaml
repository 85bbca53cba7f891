# Code defines the spells. This file only tunes them: a field that is left out keeps the spell's default.
spells:
  # Fire
  flame: { name: Flame, power: 60, mana: 5, time: 0.7s, critChance: 5%, burn: 45%, damagePerLevel: 4% }
  cinder_bomb: { name: Cinder Bomb, power: 70, mana: 8, time: 0.9s, blast: 60%, damagePerLevel: 4% }
  falling_star: { name: Falling Star, power: 300, mana: 20, time: 1.5s, cooldown: 8s, damagePerLevel: 4% }
  # Storm
  spark: { name: Spark, power: 60, mana: 4, time: 0.5s, critChance: 6%, damagePerLevel: 4% }
  arc_lightning: { name: Arc Lightning, power: 90, mana: 8, time: 0.8s, leaps: 3, damagePerLevel: 4% }
  thunderpeal: { name: Thunderpeal, power: 70, mana: 10, cooldown: 7s, duration: 1s, damagePerLevel: 4% }
  # Tide
  rime_lance: { name: Rime Lance, power: 75, mana: 6, time: 0.7s, slow: 20%, damagePerLevel: 4% }
  black_ice: { name: Black Ice, power: 55, mana: 6, time: 0.7s, shatter: 350%, damagePerLevel: 4% }
  undertow: { name: Undertow, power: 60, mana: 10, cooldown: 6s, pull: 3, damagePerLevel: 4% }
  # Stone
  tremor: { name: Tremor, power: 125, mana: 9, time: 1s, edge: 20%, damagePerLevel: 4% }
  granite_hide: { name: Granite Hide, power: 250, mana: 10, cooldown: 8s, duration: 20s }
  briar_coat: { name: Briar Coat, power: 60, mana: 12, cooldown: 12s, duration: 12s }
  # Grave
  grave_mark: { name: Grave Mark, power: 30, mana: 8, duration: 8s, frailty: 20%, damagePerLevel: 4% }
  blood_tithe: { name: Blood Tithe, power: 85, mana: 7, time: 0.8s, tithe: 15, damagePerLevel: 4% }
  last_rites: { name: Last Rites, power: 105, mana: 10, cooldown: 3s, doom: 150%, damagePerLevel: 4% }
  # Dawn
  sun_shield: { name: Sun Shield, power: 250, mana: 15, cooldown: 10s, duration: 10s }
  morning_dew: { name: Morning Dew, power: 50, mana: 10, cooldown: 6s, duration: 6s }
  reveille: { name: Reveille, mana: 14, cooldown: 20s, duration: 8s, haste: 25% }

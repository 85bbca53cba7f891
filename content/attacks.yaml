# Code defines the ten verbs. Each trades damage against accuracy, speed and stamina.
attacks:
  # Piercing
  stab: { damage: 85%, accuracy: 115%, speed: 115%, stamina: 80% }
  thrust: { damage: 100%, accuracy: 110%, speed: 100%, stamina: 100% }
  lunge: { damage: 115%, accuracy: 100%, speed: 90%, stamina: 120% }
  # Slashing
  slash: { damage: 100%, accuracy: 100%, speed: 100%, stamina: 100% }
  chop: { damage: 110%, accuracy: 95%, speed: 95%, stamina: 105% }
  hack: { damage: 120%, accuracy: 85%, speed: 90%, stamina: 115% }
  # Bashing
  bash: { damage: 95%, accuracy: 105%, speed: 100%, stamina: 90% }
  smash: { damage: 135%, accuracy: 85%, speed: 80%, stamina: 130% }
  punch: { damage: 70%, accuracy: 120%, speed: 135%, stamina: 60% }
  kick: { damage: 90%, accuracy: 100%, speed: 110%, stamina: 90% }

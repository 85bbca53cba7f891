# Which three supports suit Cleave best? Run it with `quintain sweep examples/supports.yaml`.
builds: [cleaver]
encounters: [training_post]
axes:
  - { supportsOf: cleave, choose: 3, among: [wide_sweep, focused_edge, open_wounds, heavy_hand, flurry] }
iterations: 1000

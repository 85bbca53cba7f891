# What is each support worth on Cleave, alone? Run it with `quintain sweep examples/supports.yaml`.
builds: [cleaver]
encounters: [training_post]
axes:
  - { supportsOf: cleave, choose: 1, among: all }
iterations: 500

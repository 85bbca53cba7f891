monsters:
  post: { archetype: dummy, stats: { armor: 120, evasion: 60 } }

encounters:
  training_post:
    name: Training Post
    duration: 60s
    waves: [{ monsters: [{ monster: post, at: [1, 0] }] }]

format: 1
theme: neon
rules:
  jokers: true
rivals:
  - random
  - {face: cat, bot: steady}
  - {face: star, bot: mouse}
goals:
  jokers: 1
  streak: 2

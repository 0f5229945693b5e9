format: 1
theme: neon
rivals:
  - {face: cat, bot: steady}
goals:
  lead: 6
  streak: 4

format: 1
theme: neon
rivals:
  - {face: cat, bot: steady}
goals:
  lead: 7
  streak: 4

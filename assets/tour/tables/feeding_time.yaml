format: 1
theme: reef
rivals:
  - shark
goals:
  streak: 5
  haul: 8

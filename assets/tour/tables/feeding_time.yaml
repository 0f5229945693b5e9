format: 1
theme: reef
rivals:
  - shark
goals:
  lead: 14
  haul: 8

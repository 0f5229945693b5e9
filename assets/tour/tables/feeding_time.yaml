format: 1
theme: reef
rivals:
  - shark
goals:
  lead: 12
  haul: 7

format: 1
theme: ember
rivals:
  - shark
  - {face: fish, bot: shark}
  - {face: anchor, bot: shark}
goals:
  lead: 7
  haul: 8

format: 1
theme: ember
rivals:
  - shark
  - {face: fish, bot: shark}
  - {face: anchor, bot: shark}
goals:
  lead: 6
  haul: 7

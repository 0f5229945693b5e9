format: 1
theme: reef
rules:
  influences: {clubs: summon}
rivals:
  - {face: anchor, bot: steady}
  - {face: fish, bot: steady}
  - {face: moon, bot: mouse}
goals:
  summons: 2
  haul: 5

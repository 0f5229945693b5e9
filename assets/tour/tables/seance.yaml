format: 1
theme: ember
rules:
  influences: {hearts: summon, clubs: summon, spades: summon}
rivals:
  - {face: moon, bot: shark}
  - {face: ghost, bot: steady}
  - {face: tune, bot: bull}
goals:
  summons: 3
  haul: 10

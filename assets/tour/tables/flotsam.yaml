format: 1
theme: reef
rules:
  influences: {spades: gift}
rivals:
  - {face: planet, bot: steady}
  - {face: fish, bot: bull}
  - {face: star, bot: steady}
goals:
  gifts: 7
  lead: 4

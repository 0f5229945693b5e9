format: 1
theme: reef
rules:
  influences: {spades: gift}
rivals:
  - {face: planet, bot: steady}
  - {face: fish, bot: bull}
  - {face: star, bot: steady}
goals:
  gifts: 5
  lead: 3

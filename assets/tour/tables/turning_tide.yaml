format: 1
theme: reef
rules:
  influences: {hearts: death, clubs: summon, spades: life, diamonds: gift}
rivals:
  - {face: moon, bot: steady}
  - {face: fish, bot: bull}
  - {face: planet, bot: viper}
goals:
  armed: 1
  pile: 9

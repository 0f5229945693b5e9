format: 1
theme: reef
rules:
  influences: {clubs: death}
rivals:
  - {face: ghost, bot: viper}
  - {face: anchor, bot: steady}
  - {face: cat, bot: steady}
goals:
  death: 4
  outlast: 2

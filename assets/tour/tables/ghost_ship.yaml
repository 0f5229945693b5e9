format: 1
theme: reef
rules:
  influences: {clubs: death}
rivals:
  - {face: ghost, bot: viper}
  - {face: anchor, bot: steady}
  - {face: cat, bot: steady}
goals:
  survive: 2
  outlast: 2

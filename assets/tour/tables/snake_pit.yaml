format: 1
theme: ember
rivals:
  - viper
  - {face: cactus, bot: viper}
  - {face: cat, bot: viper}
  - {face: ghost, bot: viper}
  - {face: flame, bot: viper}
goals:
  survive: 2
  lead: 7

format: 1
theme: reef
rivals:
  - viper
  - {face: cactus, bot: viper}
goals:
  survive: 1
  nerve: 6

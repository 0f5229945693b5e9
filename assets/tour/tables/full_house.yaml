format: 1
theme: ember
rules:
  decks: 2
rivals:
  - {face: planet, bot: shark}
  - {face: star, bot: steady}
  - {face: moon, bot: mouse}
  - {face: rocket, bot: bull}
  - {face: cat, bot: viper}
  - {face: ghost, bot: steady}
  - {face: flame, bot: bull}
  - {face: anchor, bot: steady}
  - {face: cactus, bot: viper}
  - {face: fish, bot: steady}
  - {face: tune, bot: steady}
goals:
  above: 8
  haul: 8

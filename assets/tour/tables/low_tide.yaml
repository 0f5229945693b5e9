format: 1
theme: reef
rules:
  decks: 1
rivals:
  - steady
  - {face: fish, bot: steady}
  - {face: anchor, bot: bull}
  - {face: moon, bot: steady}
  - {face: cactus, bot: viper}
  - mouse
goals:
  pile: 10
  above: 4

format: 1
theme: reef
rules:
  decks: 2
rivals:
  - {face: fish, bot: steady}
  - {face: anchor, bot: steady}
  - mouse
goals:
  pile: 19
  haul: 6
